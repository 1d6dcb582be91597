ask:
  relative: "**Who wins this trick in the game named on the table?**"
family:
  ask: "**Who wins this trick {inside}?**"
  ask-chosen: "**Who wins this trick {inside}?** The chosen suit is {suit}."
  pass: pass
  rests-on:
    inferred: This verdict rests partly on our inference.
    assumed: We assume that the seven may be led.
    disputed: The sources differ on this order.
    reconstructed: The rules are a modern reconstruction.
  nobody: Nobody
  not-known: Not known
  chosen-tag: "{game} · chosen suit {suit}"
  outcome:
    won: "{card} wins {inside}."
    unknown: "{inside}, the winner is not known."
    unplayable: "{inside}, this makes no trick."
  obstacle:
    no_ranking: We have not seen this game's whole ranking.
    seven_led: The sources that we have seen do not say what happens when a seven is led.
    past_last_feller: The sources that we have seen do not say whether {cards} can now be beaten.
    outside_pack: "Not in its pack: {cards}."
    too_many_cards: A trick has only {count} cards here.
    unplayable_lead: "{cards} cannot be led: only sevens and the cards in the ranking can be played."
  turn:
    leads: "{card} opens the trick."
    wins: "{card} beats {target}: {because}."
    loses: "{card} does not beat {target}: {because}."
    passes: "{card} would be a pass, as it cannot beat {target}: {because}."
    not-known: Whether {card} beats {target} is not known.
  because:
    joker: from any seat but the first, {high} wins
    joker_led: when {low} is led it has no power, and the next card counts as the lead
    second_feller: it beats the king that has felled a seven
    feller: it fells any seven when a seven was led
    higher_seven: a seven was led, and among sevens {high_suit} beat {low_suit}
    later_equal: they are equal, and the later one wins
    upset: outside the ranking, a {high_rank} beats a {low_rank}
    earlier_equal: they are equal, and the earlier one wins
    own_trick: a led seven is a trick by itself
    unbeatable_seven: nothing beats a led seven
    seven_holds: a led seven falls only to a higher seven or {feller}
    feller_holds: a king that has felled a seven falls to {second}, not to the ranking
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
    other_suit: it is neither of the suit led nor of the chosen suit
  not-so:
    known: The sources do settle this one.
    someone: "{inside}, a trick that can be played always has a winner."
    no-trick: The sources do settle this one. Can this trick be played at all?
  caveat:
    inferred: Our inference
    assumed: Our assumption
    disputed: Sources differ
    reconstructed: Reconstruction
  led-seven:
    unknown: What happens when a seven is led is not known.
    unbeatable: Nothing beats a led seven. Other sevens beat nothing.
    own-trick: A led seven is a trick by itself.
    contested: A seven counts only if a seven is led. Then a higher seven or {feller} beats it, and {second} beats that {feller}. What beats {second} then is not known.
    ranked: The chosen seven has power only when it is led, and then only the chosen jack beats it.
  special:
    must-beat: Cards outside the ranking cannot be played, except a led seven. You must beat the last card or pass.
    no-other-card: A card outside this order cannot win.
    earlier: Of equal cards, the earlier wins.
    later: Of equal cards, the later wins.
    lead-keeps: If no card is in the ranking, the lead wins.
    lead-keeps-unless: Among cards outside the ranking, the one in front stays there, except that {upsets}.
    upset: a {high} beats a {low}
    joker: "{card} wins from any seat but the first. When it is led, the next card counts as the lead."
  plural: {A: aces, K: kings, Q: queens, J: jacks, 10: tens, 9: nines, 8: eights, 7: sevens, 6: sixes, 5: fives, 4: fours, 3: threes, 2: twos}
