duel:
  wins: "{card} beats {target}: {because}."
  loses: "{card} does not beat {target}: {because}."
  pair: "{card} beats {target}"
  here: " in this trick"
  set-wins: "Every card is beaten: {pairs}."
  set-loses: "{play} would have to beat every card."
because:
  trump-order: the trumps rank {trumps}
  trumps-on-top: any trump beats any trick card
  rank-order: "{high_rank:plural} rank above {low_rank:plural}, whatever the suit"
  suit-order: at the same rank, {high_suit} beat {low_suit}
  worthless: a worthless card beats nothing
  plain-kings: by our ruling, K♠ and K♦ are worthless
  highest-wins: "{low} is worthless{here}"
  seven-led: a led seven loses only to a higher seven or K♣, not even to a trump
  higher-seven: a seven was led, and among sevens {high_suit} beat {low_suit}
  seven-not-led: a seven is worthless unless a seven opened the trick
  seven-feller: it is the seven-feller, and a seven was led
  idle-feller: the seven-feller is worthless unless a seven opened the trick
  feller-holds: by our ruling, no seven, trick card or trump beats a K♣ that has felled a seven
  king-chain: in the chain, only K♠ beats K♣, and only a trump beats K♠
  chain-order: the chain goes seven, K♣, K♠, trump, and by our ruling only in that order
lead:
  highest-wins: "{play} opens the trick and is the card to beat."
  seven-led: "{play} opens the trick, so only a higher seven or K♣ can beat it."
  worthless: "{play} opens the trick, but it is worthless."
  plain-kings: "{play} opens the trick, but by our ruling this king is worthless."
  idle-feller: "{play} opens the trick, but with no seven to beat it is worthless."
  set-lead: "{play} are led as a set. An answer must beat every card."
  set-of-sevens: "{play} are led as a set. By our ruling, each needs its own higher seven or K♣."
  worthless-set: "{play} are worthless, but by our ruling they score as a set if nobody beats them."
  idle-set: "{play} are worthless, and under this house rule such a set does not score."
outcome:
  because: "{play} wins the trick: {because}."
  single: "{play} wins the trick."
  set: "{play} win {count:trick}."
  void: "Nobody wins: no card here has any power, so the trick is void."
  void-set: "Nobody wins: under this house rule, an unbeaten set of worthless cards is void."
  stake: The winner puts away {count:counter} for the barking.
not-so:
  worthless-lead: "Leading does not help {play}: {because}."
  seven-led: "Someone does win: a seven was led, and a led seven has power."
  worthless-set: "Someone does win: by our ruling, an unbeaten set scores even if its cards are worthless."
  trump: "A trick is void only if all its cards are worthless, and {card} is a trump."
  trick-card: "A trick is void only if all its cards are worthless, and {card} is a trick card."
