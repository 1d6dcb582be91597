record:
  title: Replay
  replay: Replay the game
  share: Save or share
  open: Open a game record
  about: A record replays the game move by move, and shows every hand.
  copy: Copy link
  copied: Copied
  save: Save as a file
  refused: This game cannot be opened
  too-large: The file is larger than {most} MB, which is too large for a game record.
  kept: Nothing at your own table has changed.
  to-table: To the table
  move: Move {count}/{total}
  previous: Previous
  next: Next
  jump: Jump to
  end: The end
  present: Present
  play-on: Play on
  play-on-title: Play on from here
  which-seat: Which seat do you take? Bots play the others.
  replaces: This replaces your game in progress.
  only-here: This link opens only on this computer, since the app runs here. To pass the game on, send it as a file.
  only-network: This link opens only on the same network, and while the app is running. A file works anywhere.
  on-line: "Line {line}: {message}"
  fault:
    not-in-hand: "Move {move}, {text}, cannot be played: the hand whose turn it is holds {hand}."
    card-twice: "Move {move}, {text}, cannot be played: it has the same card twice."
    game-over: "Move {move}, {text}, comes after the end of the game."
    rule: "Move {move}, {text}, is against the rules. {rule}"
    unreadable: "Move {move} cannot be read: “{text}”. Write a rank and a suit, as in JC, 9C+9H or 8S!"
    too-long: A record holds at most {most} moves.
    seed: The seed must be a whole number, 0 or more, of at most {most} digits.
    chain: The king chain needs a table with four hands.
    newer: This record was made by a newer version of Pore.
    link: The link is incomplete or damaged. Ask for it again.
    long-link: The link is longer than {most} characters.
    cut-link: The link was cut short before move {move}. Copy the whole of it.
    altered-link: The link was changed or cut short somewhere before move {move}. Ask for it again.
    damaged-move: "The link is damaged at move {move}: “{text}”."
    file: "The file cannot be read: {cause}"
    not-a-record: This file is not a game record. A record has the keys version, table, seed and moves.
    missing-key: The key “{name}” is missing.
    misspelt-key: There is no key “{name}”. Did you mean “{keys}”?
    unknown-key: There is no key “{name}”. The keys here are {keys}.
    value: The key “{name}” takes {wanted}.
    cards: “{text}” cannot be read as cards. Write a rank and a suit for each, as in JC 9H 7S.
    long-line: A line of moves has at most {most} characters. Write one trick a line.
    long-moves: The moves take more than {most} characters.
    position:
      hands: This table needs {count} hands.
      hand: Every hand needs three cards, and seat {seat} has {count}.
      leader: The leader must be a seat from 0 to {most}.
      dealer: The dealer must be a seat from 0 to {most}.
      tricks: "The tricks need {count} numbers, one for each side, from {least} to {most}: five would have won the deal."
      counters: The counters need {count} numbers, one for each side, from {least} to {most}.
      won: The won cards need {count} piles, one for each side.
      won-too-many: Side {side} has won more cards than tricks, but each won card is a trick.
      twice: "{card} is there twice, but the pack has only one."
      pack: The position holds a ten, four, three or two. Pore's pack has none.
      stock: "The stock is too long: no cards are left for the tricks already won."
  wanted:
    version: the number 1
    table: one of two, three, four and two-double
    counters: a whole number from 1 to 12
    switch: true or false
    seed: a whole number, 0 or more, of at most 20 digits
    moves: a list with one trick a line
    position: keys of its own, such as hands and leader
    position-hands: a list of hands, such as [JC 9H 7S, KH AS 5D]
    position-won: a list of cards for each side, such as [9C AS, JH]
    position-stock: cards, such as JC 9H 7S
    position-leader: the number of a seat
    position-dealer: the number of a seat
    position-discards: cards, such as JC 9H 7S
    position-tricks: a whole number for each side, such as [2, 3]
    position-counters: a whole number for each side, such as [2, 3]
