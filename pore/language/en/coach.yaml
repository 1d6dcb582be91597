coach:
  grade:
    best: Best play
    close: Nearly best
    mistake: Mistake
    blunder: Blunder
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
      counted: "No card that is still out beats {target}."
    beaters-out:
      one: "Of the cards still out, only {cards} beats {target}."
      many: "Of the cards still out, only {cards} beat {target}."
      counted: "Of the {count:card} still out, {number} beat {target}."
    set: "It plays for {count:trick}, and an opponent must beat every card."
    set-safe: "The cards still out cannot beat this set."
    partner-has:
      partner: "Your partner has this trick."
      hand: "Your other hand has this trick."
    partner-heads:
      partner: "Your partner is winning so far, but an opponent may still beat {cards}."
      hand: "Your other hand is winning so far, but an opponent may still beat {cards}."
    overtakes:
      partner: "It overtakes your own partner."
      hand: "It overtakes your own other hand."
    cannot-beat: "You cannot beat {cards}."
    declines: "It lets {cards} stand, although you could take over."
    idle: "It cannot win, so it leaves the trick to the others."
    void: "It leaves the trick void, so nobody scores."
    wins-game: "Winning this trick wins the game."
    loses-game: "If that play stands, you lose the game."
    wins-deal: "Winning this trick wins the deal."
    loses-deal: "If that play stands, you lose the deal."
    leaves-forest: "A first trick keeps you out of the forest."
    safe-bark:
      one: "The bark earns a counter at no risk."
      many: "Barking too earns {count:counter} at no risk."
    bark:
      one: "The bark stakes a counter, for whoever wins the trick."
      many: "Barking too raises the stake to {count:counter}."
    fatal-bark: "If it is beaten, the bark can lose you the game."
    missed-bark: "Without a bark, you miss a sure counter."
    silent: "Without a bark, it neither earns nor risks an extra counter."
    cheaper:
      one: "But {cards} is a cheaper card that wins just as surely."
      many: "But {cards} are cheaper cards that win just as surely."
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
    spends: "But it uses up {cards}, which you would do better to save."
    waits: "But you can use {cards} better once you see what there is to beat, so lead a worthless card."
    better: "It is better to play {cards}."
    better-bark: "It is better to bark with {cards}."
    keeps: "It keeps {cards} for later."
