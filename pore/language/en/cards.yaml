and: and
card:
  plain: "{symbol}"
  spoken: "{rank} of {suit}"
  JC: {name: Pystykorva, nom: "Pystykorva {symbol}"}
  KH: {name: Pore, nom: "Pore {symbol}"}
  8S: {name: Rakki, nom: "Rakki {symbol}"}
suit:
  C: {nom: clubs}
  S: {nom: spades}
  H: {nom: hearts}
  D: {nom: diamonds}
rank:
  A: {nom: ace, plural: aces}
  K: {nom: king, plural: kings}
  Q: {nom: queen, plural: queens}
  J: {nom: jack, plural: jacks}
  10: {nom: ten, plural: tens}
  9: {nom: nine, plural: nines}
  8: {nom: eight, plural: eights}
  7: {nom: seven, plural: sevens}
  6: {nom: six, plural: sixes}
  5: {nom: five, plural: fives}
  4: {nom: four, plural: fours}
  3: {nom: three, plural: threes}
  2: {nom: two, plural: twos}
german:
  switch: French suits
  card: "{rank} of {suit} ({french})"
  court: "{rank} of {suit} ({french})"
  rank: {Q: Ober, J: Unter, 10: Banner}
  suit: {C: acorns, S: leaves, H: hearts, D: bells}
  key: Acorns are ♣, leaves ♠ and bells ♦. The Ober is the queen, the Unter the jack and the Banner the ten. Each card's corner says so.
noun:
  trick: {one: trick, many: tricks}
  counter: {one: counter, many: counters}
  card: {one: card, many: cards}
  point: {one: point, many: points}
  choice: {one: choice, many: choices}
  step: {one: step, many: steps}
class:
  trump:
    badge: trump
    name: Trumps
    hint: Beat every trick card
    is: "{card} is one of the three trumps."
  trick-card:
    badge: trick card
    name: Trick cards
    hint: Rank decides, then suit
    is: "{card} is a trick card. From the highest down, they are {ranks}."
  seven:
    badge: seven
    name: Sevens
    hint: Count only if a seven is led. Then even trumps lose to them.
    is: "{card} is a seven: strong if a seven is led, and otherwise worthless."
  feller:
    badge: 7-feller
    name: Seven-feller
    hint: Beats led sevens, and nothing else
    is: "{card} is the seven-feller: it beats a led seven, and nothing else."
  worthless:
    badge: worthless
    name: Worthless
    hint: Beat nothing, not even each other
    ruling: "**Our ruling:** K♠ and K♦ belong here. K♠ counts only in the king chain, a variant."
    is: "{card} is worthless: it beats nothing."
  chain-king:
    badge: chain
  in-pack:
    name: In the pack
    is: "{card} is in the pack: only tens, fours, threes and twos are left out."
  not-in-pack:
    name: Left out
    is: "{card} is left out: the pack has no tens, fours, threes or twos."
  other:
    name: Other cards
