mistake:
  not-text: this is not a plain text file. Save it as plain text, in UTF-8.
  control: this line holds an invisible control character ({character}). Type the line again.
  mixed-encodings: this line is in another encoding than the rest of the file. Type its ä and ö again, and save as UTF-8.
  unreadable: 'cannot be read: {cause}.'
  no-files: this folder has no .yaml or .yml files.
  empty: the file is empty.
  too-large: the file is larger than {most} MB. Split it.
  no-room: there is no room for it. A browser keeps up to {files} files, with {megabytes} MB and {items} steps and puzzles in all. Remove a file, or use pore --content.
  too-deep: the file is nested more than {most} levels deep.
  too-much: the file holds more than {values} values or {characters} characters, with its aliases expanded. Split it.
  too-many-positions: the guided deals of this file allow more than {most} positions in all. Narrow their goals, or split the file.
  too-many-mistakes: there are more than {most} mistakes. Fix these, and check again.
  step-too-large: this part holds more than {most} values. Check its indentation.
  rest-unchecked: '{cause} The rest of the file is checked once this is fixed.'
  tab: this line is indented with a tab. Use spaces.
  bullet: a list item starts with a plain hyphen (-), not with a dash or a bullet.
  space-after-dash: a space is missing after the hyphen.
  space-after-colon: a space is missing after the colon.
  sign-first: text that starts with a sign, such as the star of bold text, needs quotes round it.
  open-quote: a quote is opened here and not closed.
  after-quote: the text goes on after its closing quote. Put the other kind of quotes round all of it.
  colon-in-text: 'this is not valid YAML: text that holds ": " needs quotes round it.'
  open-bracket: a bracket is opened here and not closed, or the text inside it needs quotes.
  not-yaml: this is not valid YAML ({detail}). Check that the line is indented like its neighbours.
  hash-in-text: 'a # starts a comment, so the rest of this text would be lost. Put quotes round the text, or a space after the #.'
  tag: '"{tag}" is read as a YAML tag. Put quotes round text that starts with "!". A bark follows its card without a space, as in 8S!'
  alias: '"*{name}" refers to nothing complete above it: aliases need an earlier anchor. Put quotes round text that starts with a star.'
  merge: '"<<" copies keys, so it needs an alias of keys and values.'
  odd-key: a key must be a word. Put quotes round text with {{ or [.
  second-document: a second document begins here, after a --- line. Remove that line, or move the rest to a file of its own.
  repeated-key: the key "{name}" is already on line {line}. Remove one, or start a new item with a hyphen.
  repeated-id: the id "{id}" is already used on line {line}. Give this one another.
  id-in-other-file: the id "{id}" is already used in {file}, line {line}. Give this one another.
  bad-id: the id "{id}" must be one word of letters, digits and hyphens.
  not-content: a lesson file needs the key "steps", and a puzzle file "puzzles". Start from a template.
  missing: the key "{name}" is missing.
  misspelt-key: unknown key "{name}". Did you mean "{meant}"?
  unknown-key: unknown key "{name}". The keys here are {keys}.
  comma-in-braces: unknown key "{name}". If it is part of a text with a comma, put quotes round the text.
  misspelt-choice: '"{name}" cannot be "{value}". Did you mean "{meant}"?'
  unknown-choice: '"{name}" cannot be "{value}". Choose from: {choices}'
  not-a-switch: '"{name}" must be true or false.'
  not-a-number: '"{name}" takes whole numbers.'
  not-a-string: '"{name}" must be text. Put it in quotes.'
  not-a-list: '"{name}" must be a list. Start each item with a hyphen and a space.'
  not-keys: 'keys and values, such as "id: …", are expected here. Put a space after each colon, and quotes round text that starts with a bracket.'
  not-cards: cards go on one line (7H JC) or in a list ([7H, JC]).
  too-many-cards: these cards take more than {most} characters.
  text-too-long: this text is longer than {max_length} characters.
  too-few: '"{name}" needs at least {min_length}.'
  too-many: '"{name}" takes at most {max_length}.'
  empty-text: the text is empty.
  void-trick: the answer is {answer}, but nobody wins. {reason}
  wrong-winner: the answer is {answer}, but {winner!s} wins. {reason}
  stray-answer: the answer {answer} is not a play of this trick. Name one, or "nobody".
  wrong-number: the answer is {answer}, but the rules give {value}.
  is-allowed: 'the answer is wrong: {play!s} is allowed.'
  is-not-allowed: 'the answer is wrong: {play!s} is not allowed ({rule}).'
  unreadable-card: Cannot read "{text}" as a card. Write a rank and a suit, as in JC, 7♥ or risti 11.
  no-suit: '"{text}" is ambiguous: it needs a suit, as in JC.'
  no-rank: '"{text}" is ambiguous: it needs a rank, as in JC.'
  letter-s: '"{text}" is ambiguous: S can be spades or sotilas, the jack. Write the rank and then the suit, as in JC or 8S.'
  letter-r: '"{text}" is ambiguous: R can be risti or ruutu. Write the suit in full.'
  not-one-play: '"{text}" is not one play. Name a card, or join the cards of a set with "+".'
  not-in-pack: '{card!s} is not in Pore''s pack, which has no 10, 4, 3 or 2.'
  played-twice: '{card!s} is played twice, but the pack has only one.'
  trick-length: A trick has two to four plays, one from each hand, not {count}.
  chain-seats: The king chain needs four hands, and here there are {count}.
  mixed-set: '{play!s} cannot be led: the cards of a set must be of one rank.'
  set-length: '{play!s} cannot answer {lead!s}: every hand plays as many cards as were led ({count}).'
  bark-pystykorva: '{play!s} may not bark: nobody barks with Pystykorva.'
  bark-card: '{play!s} may not bark: a bark goes with playing Pore (KH) or Rakki (8S).'
  bark-behind: '{play!s} may not bark: it does not beat {head!s}, which is in front.'
  no-table: There is no table {table!r}. Choose {tables}.
  goal-unmet: no play from this hand meets the goal {goal}.
  not-in-hand: '{play!s} is not in the hand.'
  no-turn: the trick is complete, so the learner has no turn.
  wrong-order: these cards rank {order}.
  no-relative-order: "these cards have no order among themselves in {game}."
  no-order: only trumps and trick cards, or only sevens, can be put in order.
  needs-right: 'mark one option, but not all, with "right: true".'
  stray-sign: '"{sign}" must come after a card, as in 9C+9H or 8S!'
  ask-keys: '"ask: {ask}" goes with the key "{first}" alone.'
  move: a move is a play, such as 9C, or has a "goal" for the learner.
  mid-trick: the moves stop in the middle of a trick.
  learners-turn: it is the turn of the learner here.
  seats-turn: it is the turn of seat {seat} here.
  not-in-seat: '{card!s} is not in the hand of seat {seat}, which holds {hand}.'
  no-play: no play meets this goal.
  relative-answer: the answer {answer} is not in this trick. Name a card, a set or "nobody".
  relative-game: the game must be one of {games}, not "{game}".
  needs-two-suits: '{game} needs two chosen suits. Add "chosen: HS".'
  needs-suit: '{game} needs a chosen suit. Add "chosen: hearts".'
  not-one-card: '"{text}" is not one card.'
  open-set: A card must follow the "+" after {play!s}.
  two-barks: '{play!s} barks twice; a play has at most one bark.'
  cards-only: '{play!s} barks, but only cards are wanted here.'
  play-too-many: '{play!s} is one play too many: each hand plays once.'
  play-too-large: '{play!s} has {count} cards, but a play has one to three.'
  deal-end: A deal ends when one side, and only one, has five tricks.
  game-end: A game ends when one side, and only one, has no counters left.
  many-lines: the goals allow too many ways of playing to check them all.
  ask-two-keys: '"ask: {ask}" goes with the key "{first}" and the key "{last}" alone.'
  groups: choose different groups from {groups}.
  sorted-twice: '{card!s} is there twice.'
  no-group: '{card!s} fits none of the groups. Add "other".'
  relative-wrong: the answer is {answer}, but that is wrong. {reason}
  unreadable-suit: Cannot read "{text}" as a suit. Write clubs, spades, hearts or diamonds, or two different suits, such as HS.
  lab-too-large: A trick has at most four plays, of at most three cards each.
  pile-full: There is no room for another card. Take one back first.
  changed-elsewhere: That part has been changed since, perhaps in another tab, so it was left as it is.
  bark-last: '{play!s} may not bark: by the house rule, the last player may bark only if someone else has barked.'
  invalid: '"{name}": {detail}.'
  game-over: '{play!s} cannot be played: the game is over.'
  not-a-bool: '{name} must be True or False, not {value!r}.'
  game-length: counters must be a whole number from 1 to {most}, not {value!r}.
  no-seat: 'There is no seat {seat!r}: they are 0 to {most}.'
  not-rules: rules must be a Rules, such as Rules(table='two'), not {value!r}.
  not-a-seed: seed must be a whole number, not {value!r}.
  not-a-move: '{value!r} is not a move. Give one of legal_moves(), or its notation.'
  not-your-turn: 'There is nothing to choose: it is not seat {seat}''s turn.'
  no-bot: There is no bot {level!r}. Choose {levels}.
  not-an-option: '{play!s} cannot be played here. The plays are {plays}.'
  no-puzzle: 'No puzzle can be made on these rules: {rules}.'
  checkup-over: 'The check-up is over: there is no trick to answer.'
  not-an-answer: '{value!r} is not an answer to {trick}. Give an index from 0 to {most}, or None for nobody.'
  choose-a-suit: '{game} needs a chosen suit: clubs, spades, hearts or diamonds.'
  needless-suit: '{game} has no chosen suit. Leave "chosen" out.'
  chosen-in-pore: '--chosen goes with --game karnoffel, knuffeln or styrivolt. Pore has no chosen suit.'
  relative-single: '{play!s} cannot be judged: {game} is played with single cards.'
  relative-set: '{play!s} cannot be judged: a set has at most {most} cards in {game}.'
  relative-length: A trick has 1 to {most} plays, not {count}.
  no-pass: Nobody can pass there in {game}. Only Bräus has passes, and the leader never passes.
  no-risk: '{play!s} cannot be risked here in {game}. Leave the "!" out.'
  not-on-offer: '{move!s} is not allowed now. Seat {seat} may choose {moves}.'
  no-playable-game: '{game!r} cannot be played. Choose from {games}.'
  no-such-table: '{game} is for {tables} players, not {value!r}.'
  master-plays-pore: The bot master plays only Pore. Choose beginner or steady.
  no-game: There is no game {game!r}. Choose from {games}.
  house-rules-elsewhere: The house rules are Pore's own, and do not apply {inside}.
  chosen-option: '{game} needs a chosen suit, as in --chosen hearts.'
  position:
    hands: The table {table} needs {count} hands of three cards.
    hand: The table needs {hands} hands of three cards, and seat {seat} has {count}.
    leader: The leader must be a seat from 0 to {most}, not {given}.
    dealer: The dealer must be a seat from 0 to {most}, not {given}.
    tricks: tricks needs {count} numbers, one for each side, from {least} to {most}.
    counters: counters needs {count} numbers, one for each side, from {least} to {most}.
    won: won needs {count} piles, one for each side.
    won-too-many: Side {side} has won more cards than tricks, but each card is a trick.
    twice: '{card!s} is there twice, but the pack has only one.'
    stock: 'The stock is too long: no cards are left for the tricks already won.'
  link:
    value: '"{name}" is missing or cannot be read.'
    long-value: A value in the link is longer than {most} characters.
    many-tricks: A link holds at most {most} tricks.
    flags: The house rules in a link are {flags}.
    switch: A house rule in the link must be 0 or 1.
    long-content: The content in the link is longer than {most} characters.
    damaged: The content in the link is damaged.
    cut-short: The content in the link is cut short, or too large.
    demonstration: The number of a demonstration deal has one to nine digits.
    nothing: The link does not say what to show.
    no-class: This tab is not leading a class. It may have been deleted. Your open classes are listed under Teach.
    no-plan: There is no such lesson plan.
    no-lesson: There is no such lesson here.
    no-theme: There is no such theme here.
    no-moves: No card has been played in this game.
    game: A game has no questions to answer.
