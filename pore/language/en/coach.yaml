coach:
  grade:
    best: Best play
    close: Nearly best
    mistake: Mistake
    blunder: Blunder
  waste: {plain: A waste, blunder: A big waste}
  idea: "Lesson: {name}"
  chance:
    title: Your chance of winning the deal
    of-seat: "Chance of winning the deal: {name}"
    about: The coach's estimate, from what you could see. Where the line drops straight down, you missed a better play.
    percent: "{count}%"
    start: First play
    end: End
    after: "Chance of winning the deal: {after}."
    fell: "Chance of winning the deal: {after}. The best play would have given {before}."
  my-mistakes: Practise my mistakes
  holds: "After {cards}, your side takes the trick about {count}% of the time."
  grave:
    loses-game: Losing this trick can lose you the game.
    loses-deal: Losing this trick can lose you the deal.
    fatal-bark: The bark can lose you the game.
  compare:
    is:
      cards: "{better} is better than {worse}"
      bark: Barking is better than keeping quiet
      silence: Keeping quiet is better than barking
    was:
      cards: "{better} was better than {worse}"
      bark: Barking was better than keeping quiet
      silence: Keeping quiet was better than barking
    estimated: "{verdict}, by the coach's estimate."
    and: ", and "
  contrast:
    wins-game: {game: it is sure to win the game, deal: it is sure to win the deal}
    wins-deal: it is sure to win the deal
    loses-game:
      game: "{worse} is sure to lose the game"
      deal: "{worse} is sure to lose the deal"
    loses-deal: "{worse} is sure to lose the deal"
    both-lose: both lose this trick
    neither-takes: neither takes this trick
    both-win: the trick is yours either way
    sure: it makes sure of the trick
    takes: "it goes in front, which {worse} does not"
    safer:
      one: "only one unseen card beats it, while {other} beat {worse}"
      many: "{count} unseen cards beat it, while {other} beat {worse}"
    more-tricks: "it can win {count:trick} instead of {other}"
    fewer-tricks: "{worse} gives away {count:trick} if it is beaten"
    partner-heads:
      partner: your partner is in front already
      hand: your other hand is in front already
    exposed:
      one: one unseen card beats {worse}
      many: "{count} unseen cards beat {worse}"
    free-bark: the bark earns a counter at no risk
    bark: the bark earns a counter if the play wins
    risky-bark: the bark earns an opponent a counter if they take the trick
    keeps-winner: {one: "{cards} can win a later one", trick: "{cards} is saved for a later trick"}
    keeps-seven: "{cards} is saved for a later lead"
    keeps-feller: "{cards} is saved to fell a seven"
    keeps-pair: "{cards} stay together as a set"
  it: it
  card: "{card}"
  place:
    won: {one: "{cards} has been won already", many: both have been won already}
    discarded: {one: "{cards} is in the discard pile", many: both are in the discard pile}
    on-table: {one: "{cards} is on the table already", many: both are on the table already}
    own: {one: "you have {cards} yourself", many: you have both yourself}
  fact:
    last-word:
      one: "It wins the trick, as no opponent plays after you."
      many: "It wins {count:trick}, as no opponent plays after you."
    unbeatable: "Nothing can beat {card} here."
    beaters-gone:
      one: "Only {cards} beats {target}, and {where}."
      many: "Only {cards} beat {target}, but {where}."
      counted: No unseen card beats {target}.
    beaters-out:
      one: Of the unseen cards, only {cards} beats {target}.
      many: Of the unseen cards, only {cards} beat {target}.
      counted: Of the {count:card} that you cannot see, {number} beat {target}.
    set: "It can win {count:trick}, and an opponent must beat every card."
    set-safe: The unseen cards cannot beat this set.
    partner-has:
      partner: "Your partner has this trick."
      hand: "Your other hand has this trick."
    partner-heads:
      partner: "Your partner is winning so far, but an opponent may still beat {cards}."
      hand: "Your other hand is winning so far, but an opponent may still beat {cards}."
    overtakes:
      partner: "It beats your own partner."
      hand: "It beats your own other hand."
    cannot-beat: "You cannot beat {cards}."
    declines: "It leaves {cards} in front, though you could beat that."
    idle: "It cannot win, so it leaves the trick to the others."
    void: "It leaves the trick void, so nobody scores."
    wins-game: "Winning this trick wins the game."
    loses-game: "Unless that is beaten, you lose the game."
    wins-deal: "Winning this trick wins the deal."
    loses-deal: "Unless that is beaten, you lose the deal."
    forces-game: "Whatever the opponent plays, your other hand can make sure of this trick and the game."
    forces-deal: "Whatever the opponent plays, your other hand can make sure of this trick and the deal."
    leaves-forest: With even one trick, you stay out of the forest, where a lost deal counts double.
    safe-bark:
      one: "The bark earns a counter at no risk."
      many: "Barking too earns {count:counter} at no risk."
    bark:
      one: The bark bets a counter, which whoever wins the trick puts away.
      many: Barking too raises the bet to {count:counter}.
    fatal-bark: "If it is beaten, the bark can lose you the game."
    missed-bark: "Without a bark, you miss a sure counter."
    silent: "Without a bark, it neither earns nor risks an extra counter."
    cheaper:
      one: But {cards} is a weaker card that wins just as surely.
      many: But {cards} are weaker cards that win just as surely.
    gives-up: "It gives up {cards}."
    nothing-lost:
      one: "It costs only a worthless card."
      many: "It costs only worthless cards."
    splits: "It splits {cards}, which could be led as a set."
    keeps-set: "It keeps {cards}, which can be led as a set."
    keeps-bark: "It keeps {cards} for a later bark."
    misses-game:
      game: "Playing {cards} would be sure to win the game."
      deal: "Playing {cards} would be sure to win the deal."
    misses-game-bark:
      game: "Barking with {cards} would be sure to win the game."
      deal: "Barking with {cards} would be sure to win the deal."
    misses-trick: "{cards} would be sure to win."
    spends: "But it uses up {cards}, which is worth saving."
    waits: "But save {cards} until you can see what to beat, and lead a worthless card now."
    better: "It is better to play {cards}."
    better-bark: "It is better to bark with {cards}."
    keeps: "It keeps {cards} for later."
