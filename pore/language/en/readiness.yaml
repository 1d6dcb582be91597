aid:
  title: Help on the cards
  auto: Less as I learn
  badges: Badges and pictures
  pictures: Pictures only
  ordinary: Ordinary pack
  now: "Now: {aid}."
  about: In an ordinary pack J♣, K♥ and 8♠ look like any other card, and your hand is not sorted by strength. Puzzles that count for your rating show no badges until you answer.
  faded:
    pictures: "**You know the cards now, so the badges are off.**"
    ordinary: "**You now play with an ordinary pack.** J♣, K♥ and 8♠ look like any other card, and your hand is not sorted by strength."
  back:
    badges: "**The badges are back for a while,** since you have mixed up some of the cards."
    pictures: "**The trumps have their pictures back for a while,** since you have mixed up some of the cards."
  yours-to-choose: You can change this in Settings.
test:
  title: The rules test
  about: Tricks, sets, barks, dealing and scoring, with an ordinary pack.
  lead: "{total} questions with an ordinary pack, and one try at each. You pass with {count} right, and at least one in each topic: tricks, sets, barks, dealing and scoring."
  start: Start the test
  skip: Skip the test for now
  place: Question {count} of {total}
  ready: You are ready for a real table
  not-yet: Not quite yet
  score: You got {count} of {total} right.
  needed: You need {count}, with at least one in every topic.
  best: "Best so far: {count}/{total}"
  revise: What to brush up on
  lesson: "Lesson: {title}"
  see-question: Try again
  again: Take it again with other cards
  topic: {tricks: Tricks, sets: Sets, barks: Barks, dealing: Dealing, scoring: Scoring}
procedure:
  ask:
    pack: You are making a pack for Pore. **Which card do you leave out?**
    clockwise: "Four are playing, and {who} led. **Who plays last?**"
    dealing: "Four are playing, and {who} dealt last time. **Who deals now?**"
    who-leads: "Four are playing, and {who} dealt. **Who leads the first trick?**"
    keep-and-draw: The trick is over, and its cards are in playing order. **Which card is not discarded?**
    reshuffle: "You must draw, but the stock is empty. Discards: {discards}. Won cards in front of the players: {won}. **How many cards will the new stock have?**"
    draw-order: The trick is over, and its cards are in playing order. **Who draws {place}?**
    five-tricks: You have {ours:trick}, and your opponent has {theirs}. **How many more do you need** to win the deal?
    put-away: You have {before:counter}, and win a deal by {ours} tricks to {theirs}. Nobody barked. **How many counters do you have now?**
    sudden-end: You have {before:counter} left. In the first trick of a deal you alone bark, and you win the trick. **What happens?**
    short-games: You agreed to play a single deal, and win it by {ours} tricks to {theirs}. Nobody barked. **How many points do you score?**
    tables: "{table}. **How many sides** keep a score of their own?"
    seating: "Four are playing. **Who is in a team with {who}?**"
  hint:
    pack: That card is in the pack. Four whole ranks are left out, and this is not one of them.
    clockwise: By our ruling, play goes clockwise, so each turn passes to that player's left.
    dealing: The turn to deal moves one seat clockwise. Picture a clock on the table, with you at six.
    who-leads: By our ruling, the player on the dealer's left leads. Imagine sitting in the dealer's chair.
    keep-and-draw: Only a winning card is kept. Work out whether anyone wins this trick, and with what.
    reshuffle: Play goes on with a new stock, but by our ruling won cards stay out until the next deal.
    draw-order: The winner draws first. By our ruling the rest follow clockwise, and if nobody wins, the leader starts.
    five-tricks: A deal is a race to a fixed number of tricks, whatever the opponent has.
    put-away: You are racing to get rid of counters. A deal earns more only if the loser took no trick.
    sudden-end: A bark that wins puts away one counter at once. By our ruling, the game ends the moment a side has none.
    short-games: By our ruling, a single deal scores the counters that you put away in it.
    tables: Only four people play in teams, and one person's two hands count together.
    seating: By our ruling, partners never sit next to each other.
  name:
    you: you
    left: the player on your left
    opposite: the player opposite you
    right: the player on your right
    first: first
    second: second
    two: Two people play, with one hand each
    three: Three people play
    four: Four people play
    two-double: Two people play, with two hands each
  seat: {you: You, left: Left, opposite: Opposite, right: Right}
  answer:
    you: Me
    left: The player on my left
    opposite: The player opposite me
    right: The player on my right
    none: None of them
    game-over: I win the game at once
    after-deal: I have no counters, but must finish the deal
    goes-on: I have a counter left, and play goes on
