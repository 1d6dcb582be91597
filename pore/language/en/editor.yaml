edit:
  lead: Tap the cards and write a sentence. Pore works out the answers.
  where: Your work is saved in this browser only. Download a copy to keep it safe, or to give to a colleague.
  where-copied: Your work is saved in this browser, and the server keeps an encrypted copy. Download a file to keep it for good, or to give to a colleague.
  start:
    steps:
      name: New lesson
      about: Explanations and questions, in any order you like.
    puzzles:
      name: New puzzle set
      about: Questions to practise or to print.
    copy:
      name: Start from a ready-made one
      about: Any lesson or puzzle set, to change as you like.
  sources:
    own: Your files
    steps: Lessons
    puzzles: Puzzle sets
  open: Edit
  drafts: Your lessons and puzzles
  untitled:
    steps: My lesson
    puzzles: My puzzles
  no-title: Untitled
  no-draft: That draft is not in this browser.
  unsaved: The browser would not store this draft. Download it before you close the tab.
  ready: Ready
  unfinished: Unfinished
  impossible: Not possible
  about-ready: Every step is complete, and its cards agree with the rules.
  older-in-use: Until then, other pages use the last finished version of each step, and skip new unfinished steps.
  not-ready: The draft is saved, but it cannot be used yet.
  saved-unfinished: The file is unfinished. To go on with it, upload it and fix it in the editor.
  first:
    step: Finish step {number} before you use this.
    steps: Add a step before you use this.
    title: Write a title before you use this.
  download: Download
  undo: Undo
  redo: Redo
  whole: Overview
  steps: Steps
  earlier-steps: Earlier steps
  later-steps: Later steps
  next: Next step
  add: Add a step
  begin: Choose the first step
  name: Title
  summary: Summary (optional)
  markup: To make a word **bold**, put two stars on each side of it.
  bilingual: Write in English and Finnish
  tool:
    up: Up
    down: Down
    copy: Copy
    delete: Delete
  text:
    optional: Your own question (optional)
    explain: Explanation
    quiz: Question
  note: Shown after the right answer (optional)
  scripted: The cards and moves of this step stay as they are. You can change its words.
  move: 'Turn {number}: what to do'
  more: More settings
  badges: Show badges on the cards
  caption: Caption (optional)
  ranked: Strongest first
  groups: Groups to sort into
  option: Option {number}
  add-option: Add an option
  why: Why it is wrong (optional)
  is-right: Right answer
  fewer: '{name}: one fewer'
  one-more: '{name}: one more'
  figures:
    tricks: Tricks at the end of the deal
    counters: Counters left
  pile:
    trick: The trick
    so-far: Played before the pupil
    hand: The pupil's hand
    play: The play to ask about
    cards: The cards
    show: A row of cards to show
  choose-cards: Choose cards
  change-cards: Change
  take-back: 'Take back: {name}'
  in-use: in use
  pass: Pass
  announce: Risk
  answer: 'Answer: {answer}'
  use-answer: Use the answer that the rules give
  drop: Leave that part out
  preview: As a pupil sees it
  no-preview: You can try the step here once it is ready.
  retry: Start again
  lab:
    add: Add to my draft
    added: In my draft
  kind:
    winner:
      name: Who wins?
      about: Pick the winner of a trick.
    explain:
      name: Explain
      about: A few words, with or without cards.
    play:
      name: Play a card
      about: Find a play that meets a goal.
    allowed:
      name: Is it allowed?
      about: Judge a play or a bark.
    count:
      name: Count
      about: Tricks, counters or the score.
    order:
      name: Put in order
      about: Cards from strongest to weakest.
    sort:
      name: Sort
      about: Each card into its group.
    quiz:
      name: Quiz
      about: Your own question and options.
    relative:
      name: In a related game
      about: Who wins in Brus, Karnöffel or another relative?
    deal:
      name: A guided deal
    force:
      name: Win with open cards
    best:
      name: The best play
    procedure:
      name: How the game goes
  choice:
    goal: The pupil's goal
    ask: What to count
    table: Players
    game: Game
    chosen: Chosen suit
    tests: Which rule it tests (for class results)
  no-rule: None
  table:
    by-trick: The pupil plays last, or leads in a game for two
    by-figures: One player on each side
  goal:
    win: Win, or go in front
    win-cheaply: Win with the weakest play
    win-surely: Win whatever the others hold
    throw-away: Give up the trick and save good cards
    keep-pair: Give up the trick and keep a pair
    lead-seven: Lead a seven
    lead-unbeatable: Make an unbeatable lead
    lead-set: Lead a set
    lead-safe-set: Lead an unbeatable set
    bark: Bark
  ask:
    tricks: Tricks that the winner scores
    stake: Counters earned by barks
    own-tricks: Tricks the pupil scores, after leading
    own-stake: Counters the pupil earns by barks, after leading
    counters: Counters that a deal earns
    left: Counters left after a deal
    score: The final score
  needs:
    text: Write the text.
    trick: Tap the cards of the trick, in playing order.
    hand: Choose three cards for the pupil's hand.
    play: From the hand, choose the play to ask about.
    cards: Choose at least two cards.
    into: Choose at least two groups.
    options: Write at least two options, and leave none empty.
    show: Choose cards for each row, or remove the empty one.
  excess:
    into: Choose at most five groups.
  trouble:
    needs-right: Mark at least one option as right, but not all.
    ask-keys: Tap the cards of the trick, in playing order.
    trick-length: Tap two to four plays, in playing order.
    relative-length: Tap the cards of the trick, in playing order.
    no-turn: The trick is complete, so the pupil has no turn. Take a card back.
    no-risk: '{play!s} cannot be risked here in {game}. Tap Risk again to take it back.'
    unknown-key: &stray 'This step has a part that Pore does not know: “{name}”.'
    comma-in-braces: *stray
    too-many-positions: There are too many guided deals to check in one lesson or puzzle set. Delete some.
    no-room: This browser has no room for more lessons and puzzles. Download a draft and delete it.
    goal-unmet: No play from this hand meets the goal. Change the cards or the goal.
    no-group: '{card} fits none of the groups. Add a group for it.'
