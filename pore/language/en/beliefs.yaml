# Each completes "You seem to think that …".
belief:
  ace-high: aces rank above nines
  jack-over-ace: jacks rank above aces
  courts-count: ordinary kings and queens can win tricks
  six-worthless: sixes are worthless
  suit-first: suit matters more than rank
  bridge-suits: clubs are the lowest suit, as in bridge
  follow-suit: a trick card counts only in the suit led
  plain-pystykorva: J♣ is just the best jack
  plain-pore: K♥ is as worthless as the other kings
  plain-rakki: 8♠ is as worthless as the other eights
  pore-highest: Pore beats Pystykorva
  trump-beats-seven: a trump beats a led seven
  seven-always: a seven is strong even when it was not led
  seven-never: a seven is worthless even when it is led
  seven-unbeatable: nothing can beat a led seven
  no-feller: K♣ does not beat a led seven
  spade-king-fells: K♠ fells sevens too
  feller-always: K♣ wins any trick
  lead-takes-void: a trick of worthless cards goes to the leader
  one-card-is-enough: beating one card of a set is enough
  answer-must-match: a set must be answered with cards of one rank
  worthless-set-void: a set of worthless cards cannot score
  set-is-one-trick: a set counts as only one trick
  only-strong-cards-score: worthless cards in a winning set do not count
  pystykorva-barks: you may bark with Pystykorva
  beaten-card-barks: you may bark with a card that is already beaten
  one-counter-stake: two barks are worth only one counter
  no-forest: a won deal never earns more than one counter
  always-minus: the loser of a two-player game scores minus points
