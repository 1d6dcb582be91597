family:
  ask: "**Who wins this trick {inside}?**"
  ask-chosen: "**Who wins this trick {inside}?** The chosen suit is {suit}."
  ask-two-chosen: "**Who wins this trick {inside}?** The chosen suits are {suit} and {other}."
  pass: pass
  rests-on:
    disputed: The sources differ on this order.
    ruling: This answer depends partly on our ruling.
    assumed: This answer depends on our guess about the rest of the deal.
    reconstructed: The rules are a modern reconstruction.
  nobody: Nobody
  risks: I risk it!
  chosen-tag: "{game} · chosen suit {suit}"
  two-chosen-tag: "{game} · chosen suits {suit}"
  outcome:
    won: "{card} wins {inside}."
    unknown: "{inside}, the winner is not known."
    unplayable: "{inside}, this trick cannot be played."
    won-because: "{card} wins {inside}, beating {target}: {because}."
    won-set: "{card} win {count:trick} {inside}."
    stake: "The side that played {card} scores {count:point}."
  obstacle:
    no_ranking: We have not seen this game's whole ranking.
    two_suits: It depends on the two chosen suits. Name them, as in --chosen HS.
    outside_pack: "Not in its pack: {cards}."
    too_many_cards: A trick has only {count} cards here.
    unplayable_lead: "{cards} cannot be led: only sevens and the cards in the ranking can be played."
  turn:
    leads: "{card} opens the trick."
    wins: "{card} beats {target}: {because}."
    loses: "{card} does not beat {target}: {because}."
    passes: "{card} would be a pass, as it cannot beat {target}: {because}."
    all-passed: Nobody else can beat {target}, so they pass.
    passed: This player passes, having nothing that beats {target}.
    leads-set: "{card} open the trick together. An answer must beat each of them."
    set-wins: "{card} beat {target}, card for card."
    set-loses: "{card} do not beat all of {target}."
    counts-as: "{card} counts as {target}, as the hand had four of a rank."
  because:
    joker: "{high} wins unless it is led"
    joker_led: when {low} is led it has no power, and the next card counts as the lead
    second_feller: it beats the king that has felled a seven
    feller: it fells any seven when a seven was led
    higher_seven: a seven was led, and among sevens {high_suit} beat {low_suit}
    later_equal: they are equal, and the later one wins
    upset: outside the ranking, a {high_rank} beats a {low_rank}
    earlier_equal: they are equal, and the earlier one wins
    own_trick: a led seven is a trick by itself
    unbeatable_seven: nothing beats a led seven
    seven_holds: only a higher seven or {feller} beats a led seven
    feller_holds: a king that has felled a seven loses to {second}, whatever the ranking
    seven_not_led: this seven has power only when it is led
    higher: in this game {high} ranks higher
    rank_order: "{high_rank:plural} rank above {low_rank:plural}"
    suit_order: at the same rank, {high_suit} beat {low_suit}
    unranked: in this game {low} has no place in the ranking
    both_unranked: neither is in the ranking, so the earlier card stays in front
    chosen_order: in the chosen suit, the {high_rank} ranks above the {low_rank}
    led_order: in the suit led, the {high_rank} ranks above the {low_rank}
    chosen_over_led: the chosen {high_rank} ranks above the {low_rank} of the suit led
    led_over_chosen: the chosen {low_rank} is too weak for the {high_rank} of the suit led
    chosen_idle: the chosen {low_rank} has no power when another suit is led
    other_suit: it belongs to neither the suit led nor the chosen suit
    higher_seven_only: only a higher seven beats a led seven
    feller_too_late: "{second} beats {feller} only if it is played straight after it"
    last_feller_holds: once {second} has beaten {feller}, the ranking is ignored
    too_low: "{high} loses only to a chosen {least} or higher"
    high_enough: "{low} loses to a chosen {least} or higher"
    plain_ace: a plain ace beats the plain cards of its own suit
    plain_order: in a plain suit, the {high_rank} ranks above the {low_rank}
    off_the_ladder: "{low} is not in the ranking, and is not a higher plain card of the same suit"
    no_plain_order: "{low} is not in the ranking, and outside it only a plain ace can win, in its own suit"
  not-so:
    someone: "{inside}, a trick that can be played always has a winner."
  caveat:
    ruling: Our ruling
    assumed: Our assumption
    disputed: Sources differ
    reconstructed: Reconstruction
  led-seven:
    unbeatable: Nothing beats a led seven. Other sevens beat nothing.
    own-trick: A led seven is a trick by itself.
    powerless: Sevens have no power, led or not.
    chosen-unbeatable: Nothing beats a led seven of a chosen suit. Unless it is led, it beats nothing.
    higher-seven: A seven counts only if a seven is led. Then only a higher seven beats it.
    contested: A seven counts only if a seven is led. Then a higher seven or {feller} beats it, and a later {second} beats that {feller}.
    contested-at-once: A seven counts only if a seven is led. Then a higher seven or {feller} beats it, and {second} beats that {feller} if played straight after it.
    ranked: The chosen seven has power only when it is led, and then only the chosen jack beats it.
  special:
    must-beat: Cards outside the ranking cannot be played, except a led seven. You must beat the last card or pass.
    no-other-card: A card outside this order cannot win.
    earlier: Of equal cards, the earlier wins.
    later: Of equal cards, the later wins.
    lead-keeps: If no card is in the ranking, the lead wins.
    lead-keeps-unless: Among cards outside the ranking, the one in front stays there, except that {upsets}.
    upset: a {high} beats a {low}
    joker: "{card} wins unless it is led. If it is led, the next card counts as the lead."
    sets: Up to {count} cards of one rank may be led together. An answer must beat them all, card for card.
    free-cards: A chosen eight or nine outside the ranking beats nothing, but when led it loses only to a chosen {least} or higher.
    least: Outside the ranking, {takers}. The others lose to any card in the ranking.
    taker: "{high:plural} lose only to a chosen {least} or higher"
    plain-ace: A plain ace, of a suit that is not chosen, beats the plain cards of its suit. No other card outside the ranking beats anything.
    plain-ranked: A plain card also loses to a higher one of its own suit, in the usual order.
  plural: {A: aces, K: kings, Q: queens, J: jacks, 10: tens, 9: nines, 8: eights, 7: sevens, 6: sixes, 5: fives, 4: fours, 3: threes, 2: twos}
