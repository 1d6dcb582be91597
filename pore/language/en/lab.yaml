picker:
  pack: The pack
  how: Tap a card to add it, and again to take it back.
  picked: "{name}, picked"
  would-win: "{name}, would win"
lab:
  begin: Pick cards from the pack, or type a trick. Pick a card in the trick to move or change it.
  pick: Pick a card to play it.
  pick-instead: Pick a card to play it instead.
  win-next: Marked cards would win if played next.
  none-next: No card would win if played next.
  win-instead: Marked cards would win in place of {card}.
  none-instead: No other card would win in place of {card}.
  win-in-set: Marked cards can be part of a winning answer.
  none-in-set: No winning answer is possible here.
  chosen: "{name}, chosen"
  so-far: "Winning so far: {play}"
  nobody-yet: Nobody is winning yet.
  impossible: Play {count} is not possible
  short: Play {count} has too few cards. Everyone plays as many as were led, here {size:card}.
  twice: "{card} is there twice, but the pack has only one."
  rulings: "Our rulings, not tradition: {rules}."
  earlier: Earlier
  later: Later
  bark: Bark
  remove: Remove
  clear: Clear
  type: Type a trick
  example: "Or type: 7H JC KC 8S"
  judge: Judge
  hands: Hands
  size: Cards per play
  house-rules: House rules
  return: Back to the presentation
  broken: The trick in this link cannot be used.
  own-trick: Your own trick
  previous: Previous example
  next: Next example
  pick-anew: Pick cards
  examples: Examples
  link: Link
  first-suit: Chosen suit
  second-suit: Second chosen suit, if any
  fewer: Of the first three, {card} would win.
  differs: unlike Pore
  broken-suits: The chosen suits in that link cannot be read, so they are {suit} and {other} here.
  link-title: A link to this trick
  in: {label: Where the trick is judged, pore: Pore, all: Every game}
  all-verdicts: Show the winners
  waiting: Put two plays on the table to see who wins in each game.
  no-set:
    relative-single: This game is played one card at a time.
    relative-set: A set has at most {most:card} in this game.
    mixed-set: A set that is led must be of one rank.
