learn:
  title: Learn Pore
  start: Start learning
  play-a-deal: Play a deal
  deal-won: You won the deal!
  after-deal: Now try a deal with shuffled cards, or learn the rest first. The course skips what you have just seen.
  real-deal: Play a real deal
  to-course: Learn the rest
  deal-again: Play this one again
  another-game: Play another game
  against-dog: The dogs are waiting at the table.
  continue: "Continue: {title}"
  no-such-lesson: That link leads to a lesson that is not here. These are the ones we have.
  done: Done
  next: Up next
  step: Step {count} of {total}
  steps-done: "{count} of {total} steps done"
  previous-step: Previous step
  first-deal: Play your first deal
  about-relative: "{game}: rules and history"
  all-lessons: All lessons
  finished: Lesson complete!
  course-finished: "Course complete!"
  after-course: You know all the rules of Pore. Play and solve a few puzzles now and then, and they will stick.
  next-lesson: "Next: {title}"
  first-game: Play your first game
  back-to-course: "Continue the course"
  family: "Explore the family"
  again: Take it again
puzzles:
  next: Next puzzle
  solved: "{count}/{total} solved"
  themes: Themes
answer:
  right: Right!
  right-now: That's it.
  wrong: Not that one. Try again.
  taken-back: No harm done. Try again.
  nobody: Nobody
  yes: "Yes"
  no: "No"
ask:
  winner: "**Who wins this trick?** Tap the winner."
  order: Pick the cards from the strongest to the weakest.
  sort: Where does this card go?
  win: "**Which play wins the trick?**"
  take-over: "**Which play puts you in front?**"
  win-cheaply: "**Go in front** with the weakest play you can."
  throw-away: "**Let this trick go,** and save your best cards."
  lead-seven: "**Lead so that the trumps lose their power.**"
  lead-unbeatable: "**Make a lead that nobody can beat.**"
  lead-set: "**Lead a set.**"
  bark: "**Play and bark.**"
  tricks: "**How many tricks** are scored here?"
  stake: "**How many counters** does the winner of this trick put away for barks?"
  counters: The deal is over. **How many counters** does its winner put away?
  score: The game is over, with these counters left. **What is your score?**
  may-bark: "**May you bark** as you play {play}?"
  may-play: "**May you play** {play}?"
  win-surely: "**Make sure of this trick,** whatever the others hold."
  keep-pair: "**Let this trick go,** and keep a set to lead later."
  lead-safe-set: "**Lead a set that nobody can beat.**"
  own-tricks: You led. **How many tricks do you score?**
  own-tricks-as-team: You led. **How many tricks does your team score?**
  own-stake: You led. **How many counters do you put away** for barks?
  own-stake-as-team: You led. **How many counters does your team put away** for barks?
  left: The deal has just ended. **How many counters will you have left?**
new-word:
  barking: "**A bark** is a bet that your play will win the trick. The prize is to put away counters, and the first side with none left wins."
  game: "**Counters** keep the score. You put them away as you win, and the first side with none left wins the game."
  sets: "**A set** is two or three cards of one rank, led together."
  trumps: "**Pystykorva, Pore and Rakki** are the names of the three trumps. **Ranking** shows what beats what."
  ranking: "**New to Pore?** The cards are not in their usual order. **Ranking**, at the top, shows what beats what."
  button: New words
allowed:
  bark: You may bark with Pore or Rakki when it goes in front.
  bark-too: This play goes in front, so it may answer the bark, for two counters.
  last-seat-barks: This play goes in front, and by our ruling the last player may bark like anyone else.
  set-lead: These cards have the same rank, so they may be led together.
  set-follow: By our ruling, a set is answered with as many cards, of any ranks.
  free-play: Any card may be played. You never have to follow suit or to trump.
  free-lead: "Any card may be led."
  bark-with-card: This play goes in front with Pore or Rakki. By our ruling, your other cards do not matter.
refused:
  silent-pystykorva: Nobody barks with Pystykorva, only with Pore or Rakki.
  bark-with-card: By our ruling, you bark only as you play Pore or Rakki.
  bark-must-head: By our ruling, only a play that goes in front may bark.
  last-seat-barks: Under this house rule, the last player may bark only if someone else has barked.
  set-printed-rank: By our ruling, the cards of a set must have the same printed rank.
  set-follow: By our ruling, you must play exactly as many cards as were led.
house-rule:
  chain: The king chain is on
  worthless_sets_score: Worthless sets do not score
  last_seat_barks: The last player may bark only in reply
trick:
  lead: 1st · leads
  place-2: 2nd
  place-3: 3rd
  place-4: 4th
  place-5: 5th
  place-6: 6th
  wins: wins
  heads: is winning
  missed: wrong
  you-lead: You lead
replay:
  start: Step through
  title: Play {count} of {total}
  next: Next play
  try-again: Try again
  done: Done
order:
  is: "The order is {cards}."
  strongest-first: Strongest first
sort:
  place: Card {count} of {total}
  not:
    trump: "{card} is not a trump. Only J♣, K♥ and 8♠ are."
    trick-card: "{card} is not a trick card. Those are the nines, aces, sixes and all jacks but J♣."
    seven: "{card} is not one of the four sevens."
    feller: "{card} is not the seven-feller. Only K♣ is."
    worthless: "{card} can win a trick, so it is not worthless."
missed:
  too-dear: "{play} would go in front, but something weaker is enough."
  takes-over: "{play} would go in front, and here you want to let the trick go."
  still-useful: "{play} could be of use later. Throw away something weaker."
  beatable: "{play} could be beaten by {threat}."
  lead-seven: If you lead {play}, the trumps keep their power. Only a led seven takes it away.
  lead-set: "{play} alone can win only one trick. A set is two or three cards of one rank."
  bark: You did not bark with {play}. This time, bark as you play it.
  overtakes-partner: Your own side is already winning, so {play} would be wasted.
  breaks-pair: Without {play}, you have no two cards of one rank.
  no-dog: Only a play with Pore or Rakki in it can bark.
  survivor: You must beat every card, and at least one is still unbeaten.
  passenger: Each of your cards must beat one of theirs, and one does not.
count:
  stake: By our ruling each bark is worth one counter, so this trick earns {count:counter}.
  deal: Everyone took a trick, so the deal's winner puts away {count:counter}.
  forest: Someone took no trick and “went into the forest”, so the deal earns {count:counter}.
  won: "You ran out first, so you get a point for each counter that the others have left: {count:point}."
  lost: You lost with {count:counter} left, so you score minus {count}.
  lost-of-two: You lost, but a game for two has no minus points, so you score {count}.
  lost-deal: "You did not win the deal, so you still have {count:counter}."
met:
  kept: You keep {play} for later.
  safe: Nothing that the others could hold beats {play}.
  bark-won: "You win the trick, and put away {count:counter}."
  bark: Whoever wins this trick now puts away {count:counter}.
miscount:
  void: Someone scores a trick only if a card in it can win. Can any of these?
  not-yours: Only the winning side scores.
  partner-wins: Look at your partner's play. What one of you wins counts for both.
  lead-holds: Your lead has not been beaten, so you do score.
  few-tricks: Too few. Every card of the winning play is a trick, even a worthless one.
  many-tricks: Too many. Only the cards of the winning play count, one trick each.
  silent: "Too many. Count the barks: Pore or Rakki earns nothing without a bark."
  many-barks: "Too many. Count the barks, not the cards or the players: each is worth one counter."
  beaten-bark: Too few. A bark that is beaten still counts, for whoever wins the trick.
  few-barks: Too few. A bark that wins its trick earns a counter.
  always-earns: A won deal always earns something.
  forest: Someone took no trick at all, and that makes the deal worth more.
  two-at-most: No deal earns that many, not even if an opponent took no trick.
  past-five: By our ruling, tricks past the fifth earn nothing extra.
  no-forest: Winning by a lot earns nothing extra unless someone took no trick, and here everyone took one.
  below-zero: You cannot go below zero. By our ruling, any extra does not count.
  lost-deal: You did not win this deal, and only its winner's counters change.
  never-gained: Your pile never grows. You are racing to get rid of your counters.
  you-won: You ran out of counters, so you won. The winner's score comes from the others' counters.
  left-not-spent: You score what the others have left, not what you put away.
  all-losers: Add up the counters of all the losers.
  you-lost: Someone else ran out of counters first, and only the winner scores plus points.
  no-minus: A game between two people has no minus points.
  minus: The loser gets minus points, unless only two people play.
  own-only: A loser counts only their own counters.
