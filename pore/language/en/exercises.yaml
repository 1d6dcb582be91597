learn:
  title: Learn Pore
  lead: About ten minutes from here to your first game.
  start: Start learning
  continue: "Continue: {title}"
  no-such-lesson: That link leads to a lesson that is not here. These are the ones we have.
  done: Done
  step: Step {count} of {total}
  steps-done: "{count} of {total} steps done"
  previous-step: Previous step
  all-lessons: All lessons
  finished: Lesson complete!
  next-lesson: "Next: {title}"
  first-game: Play your first game
  again: Take it again
puzzles:
  next: Next puzzle
  solved: "{count}/{total} solved"
  themes: Themes
  all: All themes
answer:
  right: Right!
  right-now: That's it.
  wrong: Not that one. Try again.
  nobody: Nobody
  yes: "Yes"
  no: "No"
ask:
  winner: "**Who wins this trick?** Tap the winner."
  order: Tap the cards from the strongest to the weakest.
  sort: Where does this card go?
  win: "**Which play wins the trick?**"
  take-over: "**Which play puts you in front?**"
  win-cheaply: "**Go in front as cheaply as you can.**"
  throw-away: "**Let this trick go,** and give up as little as you can."
  lead-seven: "**Make a lead that no trump can beat.**"
  lead-unbeatable: "**Make a lead that nobody can beat.**"
  lead-set: "**Lead a set.**"
  bark: "**Make a play that barks.**"
  tricks: "**How many tricks** does the winner score here?"
  stake: "**How many counters** does the winner of this trick put away for barks?"
  counters: The deal is over. **How many counters** does its winner put away?
  score: The game is over, with these counters left. **What is your score?**
  may-bark: "**May you bark** as you play {play}?"
  may-play: "**May you play** {play}?"
allowed:
  bark: A play that holds Pore or Rakki, and goes in front, may bark.
  bark-too: This play goes in front, so it may answer the bark. Two counters are then at stake.
  last-seat-barks: This play goes in front, and the last seat may bark like any other.
  set-lead: Cards of one printed rank may be led together.
  set-follow: A set is answered with as many cards, of any ranks.
  free-play: Any card may be played. You never have to follow suit or to trump.
refused:
  silent-pystykorva: Nobody barks with Pystykorva, only with Pore or Rakki.
  bark-with-card: To bark, you must play Pore or Rakki at once.
  bark-must-head: Only a play that goes in front may bark.
  last-seat-barks: Under this house rule, the last seat may only answer an earlier bark.
  set-printed-rank: The cards of a led set must have the same printed rank.
  set-follow: You must play exactly as many cards as were led.
house-rule:
  chain: The king chain is on
  worthless_sets_score: Worthless sets do not score
  last_seat_barks: The last seat only answers a bark
trick:
  lead: 1st · leads
  place-2: 2nd
  place-3: 3rd
  place-4: 4th
  wins: wins
  heads: is winning
  missed: wrong
replay:
  start: Step through
  title: Play {count} of {total}
  next: Next play
  try-again: Try again
  done: Done
order:
  strongest-first: Strongest first
sort:
  place: Card {count} of {total}
missed:
  too-dear: "{play} would win, but so would something you can spare more easily."
  takes-over: "{play} would take the trick, and here you want to let it go."
  still-useful: "{play} could still win a trick later. You hold something of less use."
  beatable: "{play} could be beaten by {threat}."
  lead-seven: Trumps have their full power against {play}. Only a led seven disarms them.
  lead-set: "{play} alone can win only one trick. Select two or three cards of one rank."
  bark: "{play} would be winning, but in silence it earns no counter."
count:
  stake: One counter for each bark makes {count:counter}.
  deal: Every opponent took a trick, so the winner puts away {count:counter}.
  forest: An opponent without a trick “went into the forest”, so the winner puts away {count:counter}.
  won: You ran out first, so you score all that the others have left, {count:point}.
  lost: You lost with {count:counter} left, so you score minus {count}.
  lost-of-two: You lost, but two people record no minus points, so you score {count}.
  hint:
    deal: The margin does not matter. Look only at whether an opponent was left without any trick.
    forest: Look at the opponent who took no trick at all. That makes the deal worth more.
    void: First see whether anyone wins at all.
