id: chain
title:
  en: The king chain
  fi: Kuningasketju
summary:
  en: A variant in which K♣ can be beaten too.
  fi: Muunnelma, jossa myös K♣ voi kaatua.
cover: KC KS 8S
steps:
  - id: second-king
    kind: winner
    text:
      en: The source gives a variant for four hands, the **king chain**. Once K♣ has felled a seven, K♠ beats it. Who wins?
      fi: Lähteessä on neljän käden muunnelma, **kuningasketju**. Kun K♣ on kaatanut seiskan, K♠ voittaa sen. Kuka voittaa?
    teaches: [king-chain]
    show:
      - {cards: 7H KC KS JC, label: {en: Each beats the one before, fi: Kukin voittaa edellisen}}
    trick: 7D 5C KC KS
    chain: true
    answer: KS
  - id: last-link
    kind: play
    text:
      en: "Finally, **any trump** beats that K♠. Win this trick."
      fi: "Lopuksi **mikä tahansa valtti** voittaa tuon patakuninkaan. Voita tämä tikki."
    trick: 7S KC KS
    hand: 9C 7C 8S
    chain: true
    goal: win
  - id: no-short-cut
    kind: winner
    text:
      en: K♠ never beats a seven itself. Who wins?
      fi: Itse seiskaa K♠ ei voita koskaan. Kuka voittaa?
    trick: 7H KS 9C QD
    chain: true
    answer: 7H
    note:
      en: K♠ could only have beaten K♣, which nobody played.
      fi: K♠ olisi voittanut vain ristikuninkaan, eikä sitä lyöty.
  - id: too-early
    kind: winner
    text:
      en: "**Our ruling:** order counts. A card played before the one it could beat does nothing. Who wins?"
      fi: "**Tulkintamme:** järjestys ratkaisee. Liian aikaisin lyöty kortti ei tee mitään. Kuka voittaa?"
    teaches: [chain-order]
    trick: 7D KS KC JC
    chain: true
    answer: KC
    note:
      en: K♠ came before K♣, so the trump had nothing that it could beat.
      fi: K♠ tuli ennen ristikuningasta, joten valtilla ei ollut voitettavaa.
  - id: idle-card
    kind: play
    text:
      en: By the same ruling, a card played in between does not break the chain. Win this trick.
      fi: Saman tulkinnan mukaan väliin lyöty kortti ei katkaise ketjua. Voita tämä tikki.
    trick: 7H KC AD
    hand: JC KS 7C
    chain: true
    goal: win
  - id: no-seven
    kind: winner
    trick: 5H KC KS 6D
    chain: true
    answer: 6D
    badges: false
    note:
      en: A chain must start with a led seven.
      fi: Ketju alkaa aina aloitusseiskasta.
  - id: chain-off
    kind: winner
    text:
      en: The chain is **off** unless the table agrees on it. Here nobody has. Who wins?
      fi: Ketju on käytössä vain, jos siitä **sovitaan**. Tässä pöydässä ei ole sovittu. Kuka voittaa?
    trick: 7S KC KS JC
    answer: KC
    badges: false
    note:
      en: Without the chain, neither K♠ nor the trump can beat it.
      fi: Ilman ketjua sitä ei voita patakuningas eikä valtti.
