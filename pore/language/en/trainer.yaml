noun:
  day:
    one: day
    many: days
  rule:
    one: rule
    many: rules
  puzzle:
    one: puzzle
    many: puzzles
  misunderstanding:
    one: old misunderstanding
    many: old misunderstandings
learn:
  about: Short lessons, in which you play the cards.
  part-done: '{count}/{total} done'
  check-up: Take the check-up
puzzles:
  choose: Training
  more: More puzzles
  rating: Rating {count}
  in-a-row: '{count}/{total} right in a row'
  for-comparison: 'Still {count}/{total}: this one does not count'
  share: Link to this puzzle
  about-link: The link shows this puzzle, but not its answer.
  copy: Copy link
  copied: Copied
  present: Present
  broken-link: That link leads to no puzzle. Choose one here instead.
  level:
    label: Difficulty
    composed: Ready-made
    '1': Easy
    '2': Medium
    '3': Hard
train:
  title: Training
  about: The check-up, the rules test, the sprint and puzzles by theme.
  suggested: Your next step
  others: Other ways to train
  next: What to train next
mode:
  practise:
    name: Practise
    about: Puzzles at your level.
  theme:
    name: Theme
  link:
    name: A puzzle for you
  checkup:
    name: Check-up
    about: Find out if you have misunderstood anything.
  review:
    why: 'Refresher: {count} left'
    due: Time for a refresher on {count:rule}.
    recheck: 'To check again: {count:misunderstanding}.'
    next: Your next refresher is {when}.
    done: No refresher is due
    after: Rules that you have seen come back here, so that you do not forget them. The home page tells you when.
  mistakes:
    why: 'Second try: {count} left'
    go: Try your mistakes again
    waiting: '{count:puzzle} to try again.'
    done: No mistakes left
    after: A puzzle that you miss stays here until you solve it at the first try.
  daily:
    name: Puzzle of the day
    about: A new one every day.
    share: Share result
    copy: Copy the text and link
    result:
      first: I solved Pore's puzzle of the day ({day}) on the first try. Can you?
      later: I solved Pore's puzzle of the day ({day}) in {count} tries. Can you do better?
    streak: 'Your streak: {count:day}.'
  sprint:
    name: Sprint
    about: How many tricks can you judge in three minutes?
  drill:
    name: Drill
    done: Fixed!
    after: In three days, a refresher will check that you still remember.
checkup:
  lead: Pick the winner of {count} tricks, with no hints. Your answers decide which trick comes next. At the end you see whether you have misunderstood anything.
  start: Start the check-up
  again: Take it again
  last: See your last result
  of-day: See your result of {day}
  taken: You took this check-up on {day}.
  earlier: This is an earlier result.
  place: Trick {count} of {total}
  result: What the check-up found
  score: You got {count} of {total} right.
  sound: No misunderstandings
  flawless: You know the ranking.
  slips: Your mistakes look like simple slips.
  guessing:
    title: Start with the first lesson
    about: Your answers look like guesses, so the ranking is probably still new to you. The opening lessons take about ten minutes.
    go: Go to the first lesson
finding:
  claim: You seem to think that {belief}.
  old-claim: You used to think that {belief}.
  rule-shaky: You still make other mistakes on this rule.
  noticed: The same mistake again
  show-me: Show me
  later: Not now
  drill: Fix it with a short drill
  you-picked: You picked {play}
  you-said: You answered “{answer}”
  status:
    open: To fix
    mended: Fixed
    kept: Stayed fixed
sprint:
  lead: Pick as many winners as you can in three minutes. The tricks get harder, and a miss costs {count} seconds.
  start: Start the clock
  again: Run again
  stop: Stop
  score: '{count} right'
  penalty: 'Not that one: −{count} seconds'
  best: 'Your best: {count}'
  new-best: A new personal best!
when:
  tomorrow: tomorrow
  in-days: in {count} days
