id: chain
title:
  en: The king chain
  fi: Kuningasketju
summary:
  en: The chain goes seven, K♣, K♠, trump. By our ruling, they must come in that order.
  fi: Ketju on seiska, K♣, K♠ ja valtti. Tulkintamme mukaan niiden on tultava tässä järjestyksessä.
rules: [king-chain, chain-order]
puzzles:
  - id: whole-chain
    trick: 7C KC KS KH
    chain: true
    answer: KH
    note:
      en: This is the whole chain, and each beats the one before.
      fi: Joka lenkki on paikallaan, ja kukin voittaa edellisen.
  - id: three-links
    trick: 7H KC KS 5D
    chain: true
    answer: KS
    note:
      en: The second king wins when no trump follows.
      fi: Toinen kuningas voittaa, kun perässä ei tule valttia.
  - id: nine-is-no-link
    trick: 7S KC KS 9C
    chain: true
    answer: KS
    note:
      en: No nine is part of the chain.
      fi: Paraskaan ysi ei kelpaa ketjun lenkiksi.
  - id: missing-first-link
    trick: 7D KS JC 6H
    chain: true
    answer: 7D
    note:
      en: Without K♣, the chain never starts.
      fi: Ilman seikankaatajaa ketju ei pääse alkuun.
  - id: missing-second-link
    trick: 7H KC 8S JC
    chain: true
    answer: KC
    note:
      en: A trump beats the king of spades, never K♣ itself.
      fi: Valtti voittaa patakuninkaan, ei koskaan ristikuningasta.
  - id: gap-in-the-chain
    trick: 7S KC QD KS
    chain: true
    answer: KS
    note:
      en: By our ruling, a card in between does not break the chain.
      fi: Tulkintamme mukaan väliin lyöty kortti ei katkaise ketjua.
  - id: kings-swapped
    trick: 7C KS KC 8S
    chain: true
    answer: KC
    note:
      en: K♠ came too early, so the trump has nothing to beat.
      fi: Patakuningas tuli liian aikaisin, joten valtilla ei ole voitettavaa.
  - id: trump-too-early
    trick: 7D KC KH KS
    chain: true
    answer: KS
    note:
      en: The whole chain is here, but by our ruling order counts, and Pore came too early.
      fi: Kaikki lenkit ovat mukana, mutta tulkintamme mukaan järjestys ratkaisee, ja Pore tuli liian aikaisin.
  - id: wrong-second-king
    trick: 7H KC KD JC
    chain: true
    answer: KC
    note:
      en: The king of diamonds is no part of the chain.
      fi: Ruutukuningas ei kuulu ketjuun.
  - id: seven-after-the-chain
    trick: 7D KC KS 7C
    chain: true
    answer: KS
    note:
      en: Once a king is in front, no seven can win.
      fi: Kun kuningas on johdossa, seiska ei voi enää voittaa.
  - id: higher-seven-no-kings
    trick: 7D 7S KS KH
    chain: true
    answer: 7S
    note:
      en: K♣ was not played, so the king of spades has nothing to beat.
      fi: Ristikuningasta ei lyöty, joten patakuninkaalla ei ole voitettavaa.
  - id: chain-needs-a-lead
    trick: QH 7S KC KS
    chain: true
    answer: nobody
    note:
      en: The seven was not led, so there is no chain and no winner.
      fi: Seiska ei aloittanut, joten ei ole ketjua eikä voittajaa.
  - id: pick-the-link
    kind: play
    trick: 7C 6S KC
    hand: 8S KS 9C
    goal: win
    chain: true
    note:
      en: K♠ comes next in the chain, so a trump cannot win yet.
      fi: Ketjussa on vuorossa K♠, joten valtti ei vielä auta.
  - id: chain-card-by-card
    trick: 7H+7D KC+7S KS+7C JC+8S
    chain: true
    answer: KS+7C
    note:
      en: K♠ beats K♣, and 7♣ beats 7♠. A trump would beat that K♠, but not the seven.
      fi: K♠ voittaa ristikuninkaan ja ristiseiska pataseiskan. Valtti voittaisi patakuninkaan mutta ei seiskaa.
