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
  who-wins: "**Who wins this trick?** Tap the winner."
  next: Next puzzle
  solved: "{count}/{total} solved"
  themes: Themes
  all: All themes
answer:
  right: Right!
  right-now: That's it.
  wrong: Not that one. Try again.
  nobody: Nobody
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
