sandbox:
  title: Sandbox
  position: Set up a position
  edit: Edit this position
  all-seats: Play every seat
  watch: Watch the bots
  seats: Seats that you play
  about-seats: Bots play the rest. Choose none to watch them.
  option:
    sound: Sound
    moves_on: Tricks move on by themselves
    open_hands: All hands open
    tracker: Card tracker
    warn: Warn me before a blunder
  pace: {label: Pace, slow: Slow, normal: Normal, fast: Fast}
  still-out: Unseen
  out: "{name}: unseen"
  gone: "{name}: seen"
position:
  stock: Next cards of the stock
  discards: Discards
  won-by: "Won cards: {name}"
  name-won: Pick won cards
  leader: Who leads
  dealer: Who dealt
  tricks: {minus: One trick fewer, new: One trick more}
  counters: {minus: One counter fewer, new: One counter more}
  clear: Clear
  fill: Deal the rest
  begin: Start
  done: Done
  full: There is no room for more. Tap a numbered card to take it out first.
  ready: Ready to play.
  stand-ins: There are not enough worthless cards to stand for the tricks already won, so the won cards include {cards}.
  badge: {hand: in hand, stock: stock, discards: discard, won: won}
  about:
    hand: Tap three cards. A second tap takes a card out.
    stock: Tap the cards in the order they will be drawn. The rest are shuffled beneath them.
    discards: Tap the cards that lie in the discard pile. They come back when the stock runs out.
    won: Each won card is a trick. Any other tricks are filled in with the weakest unused cards.
  fault:
    hand: "{name}: {count:card} in hand. A trick always starts with three. Tap the hand, or deal the rest."
    tricks: Five tricks would already have won the deal. Each side can have four at most.
    counters: A side with no counters left has already won the game.
    won-too-many: "{name}: more won cards than tricks, but each won card is a trick."
    stock: Every trick won keeps a card out of play, so the stock and the discards cannot hold this many.
replacing:
  title: Replace your game?
  about: "You have a game in progress ({table}, deal {deal}). A new one ends it for good."
  agree: Replace it
running:
  deal: "Running score, {count} deals"
  game: "Running score, {count} games"
  wins: "Won: {count}"
  about: Each table has its own score, and single deals are kept apart from games. Positions that you set up do not count.
  reset: Start again from zero
advice:
  button: Coach
  title: The coach's advice
  about: The best play is at the top. The coach sees only what you see, and guesses what the others will play. Tap a play to make it.
  holds:
    alone: It wins about {count}% of the time.
    partner: With your partner still to play, your team takes the trick about {count}% of the time.
    hand: With your other hand still to play, you take the trick about {count}% of the time.
  with-bark: "{cards} with a bark"
  sure: Are you sure?
  think: Think again
  insist: Play it anyway
hint:
  button: Hint
  about: This is what the Steady bot would do. It sees only what you see, and can be wrong.
  follow: Do that
  pass: Pass
  ours: Your side is already winning the trick.
  holds-back: You could go in front, but this saves the winning cards for later.
  cannot-win: None of your plays would go in front.
  threats: It can be beaten by {count:card} that an opponent may hold.
  safe: No card that an opponent may hold beats it.
  last: No opponent plays after you.
deal-review:
  button: Review
  open: Review the deal
  last: Review the last deal
  title: Review of deal {count}
  summary:
    no-choice: You had no choice to make in this deal.
    clean: "**No mistakes.** These choices mattered the most."
    clean-only: "**No mistakes.** You had one choice to make."
    one: "**One mistake** in {total:choice}."
    many: "**{count} mistakes** in {total} choices. These cost you the most."
  fair: A play is judged by what you could know, not by how it turned out. Trying again does not change your game.
  well-played: Well played
  trick: Trick {count}
  retry: Try again
  steps: Step through it
  earlier: In the game you played {cards}.
  next: Next choice
  done: Back to the review
