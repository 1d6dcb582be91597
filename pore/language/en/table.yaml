who:
  you: You
  opponent: Opponent
  left: West
  right: East
  partner: Partner
  first-hand: 1st hand
  second-hand: 2nd hand
  your-team: Your team
  opponents: Opponents
  south: South
  north: North
  south-north: South–North
  west-east: West–East
  south-west: South-west
  north-west: North-west
  north-east: North-east
  south-east: South-east
  south-team: South’s team
  north-team: North’s team
setup:
  title: New game
  start: Deal the cards
  resume: Back to my game
  house-rules: House rules
  standard: The usual rules.
  change: Change
  chain-needs-four: This variant needs a table with four hands.
  changed:
    chain: King chain.
    worthless_sets_score: Worthless sets do not score.
    last_seat_barks: The last player may bark only in reply.
  table:
    label: Table
    two: {name: Two, title: Two players, about: You against one bot. The easiest start.}
    three: {name: Three, title: Three players, about: "You and two bots, each playing alone."}
    four: {name: Four, title: Two teams, about: "The main game: you and a partner against two."}
    two-double: {name: Two hands each, title: Two hands each, about: "You against one bot, with two hands each."}
  length:
    label: Length
    deal: {name: One deal, about: First to five tricks. About two minutes.}
    short: {name: Short game, about: "Win deals to get rid of {count:counter}."}
    full: {name: Full game, about: "Get rid of {count:counter}. About 60 tricks."}
  bot:
    label: Bots
    beginner: {name: Beginner, about: Wastes good cards and forgets the ranking., about-many: They waste good cards and forget the ranking.}
    steady: {name: Steady, about: Wins with the weakest card it can., about-many: They win with the weakest card they can.}
    master: {name: Master, about: "Counts the cards, and knows when to hold one back.", about-many: "They count the cards, and know when to hold one back."}
table:
  your-hand: Your hand
  hand-of: "Cards: {name}"
  won: "Won cards: {name}"
  play: Play
  bark: Bark!
  bark-too: Bark too!
  barks: I bark!
  barks-too: I bark too!
  select: Select, then play
  select-some: Select {count:card}
  holds: "{count:card} in hand"
  dealer: Dealer
  stock: Stock {count}
  discards: Discards {count}
  last-trick: Last trick
  next-trick: Next trick
  next-deal: Next deal
  result: See the score
  undo: Undo
  redo: Redo
  menu: Menu
  watch: Watch
  pause: Pause
  step: One move
  moved-on: The game has moved on
  new-game: New game
  deal-number: Deal {count}
news:
  your-lead: Your lead
  your-turn: Your turn
  waiting: "{name} is playing…"
  to-play: "{name} to play"
  to-lead: "{name} to lead"
  tap: Tap a card to play it.
  select: Select, then press Play.
  to-beat: "To beat: {play}."
  ours: Your side is winning with {play}.
  nothing-to-beat: Nobody is winning yet.
  reshuffled: The discards were shuffled into a new stock.
  void: A void trick
  dealt: {you: You dealt., other: "{name} dealt."}
  trick: {you: You won the trick, other: "{name} won the trick"}
  tricks: {you: "You won {count:trick}", other: "{name} won {count:trick}"}
  forest:
    you: You took no tricks, so you “went into the forest”.
    you-plural: Your team took no tricks, so you “went into the forest”.
    other: "{name} took no tricks, and so “went into the forest”."
    other-plural: The opponents took no tricks, and so “went into the forest”.
  stake:
    you: You put away {count:counter} for the barking.
    you-plural: Your team put away {count:counter} for the barking.
    other: "{name} put away {count:counter} for the barking."
    other-plural: The opponents put away {count:counter} for the barking.
  deal:
    you: You won the deal and put away {count:counter}.
    you-plural: Your team won the deal and put away {count:counter}.
    other: "{name} won the deal and put away {count:counter}."
    other-plural: The opponents won the deal and put away {count:counter}.
tip:
  set-lead: "**You may lead a set:** two or three cards of one rank. Each is a trick, unless someone beats them all. Select one card or a set, then Play."
  set-answer: "**A set was led.** Play as many cards, of any ranks. You win only if you beat them all. Each card is a trick."
  bark: "**You may bark** with Pore or Rakki. It is a bet: whoever wins this trick puts away a counter. {why} Select the card, then Bark or just Play."
  bark-heard: "**A bark** is a bet made with Pore or Rakki. Whoever wins this trick puts away a counter. {why}"
  bark-too: "**You may bark too.** The winner of this trick then puts away two counters. {why}"
  no-badges: "**You have played a few deals,** so the badges are off the cards. You can turn them back on in Settings."
  counters:
    game: "That is good: the first to run out wins."
    deal: "That is good: in a longer game, the first to run out wins."
result:
  score: Final score
  in-words: "**Final score:** {points}."
  left: "{count:counter} left"
  not-by-points: Tricks decide the deal, but barks score too, so the winner may not have the most points.
  single-deal: In a single deal, each counter put away is a point.
  again: Play again
  points: The winner gets a point for each counter that the others have left.
  minus-points: The winner gets a point for each counter that the others have left. The losers get a minus point for each of their own.
  deal:
    you: You won the deal!
    you-plural: Your team won the deal!
    other: "{name} won the deal"
    other-plural: The opponents won the deal
  game:
    you: You won the game!
    you-plural: Your team won the game!
    other: "{name} won the game"
    other-plural: The opponents won the game
past:
  title: Past games
  none: Finish a game against the bots, and it will be here to replay.
  play: Play a game
  about: "The last {count} are kept. Accuracy shows how often the coach found no mistake in your Pore plays."
  earlier: Earlier games
  wins: "Won {wins} of {count}"
  accuracy: "Accuracy {share}%"
  game: Whole game
  won: Won
  shared: Tied
  lost: Lost
  ready: "Ready for {name}?"
  why-ready: "You won {wins} of your last {count}."
