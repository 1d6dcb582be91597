id: family
title: {en: "Same cards, different game", fi: "Samat kortit, eri peli"}
summary:
  en: Who wins in Pore's relatives?
  fi: Kuka voittaa Poreen sukulaispeleissä?
puzzles:
  - id: brus-same
    kind: relative
    game: brus
    trick: AC 9D 8S 6C
    answer: 8S
    note:
      en: The same card wins in Pore, since the 18 strong cards rank alike.
      fi: Poreessa vastaus on sama, sillä 18 vahvaa korttia ovat samassa järjestyksessä.
  - id: braus-swap
    kind: relative
    game: braus
    trick: AS KH 8S 9C
    answer: 8S
    note:
      en: In Pore, K♥ would win.
      fi: Poreessa voittaisi K♥.
  - id: voormsi-later
    kind: relative
    game: voormsi
    trick: JC 8S KH
    answer: KH
    note:
      en: In Pore, J♣ would win from any seat.
      fi: Poreessa J♣ voittaisi miltä paikalta tahansa.
  - id: bruus-lead
    kind: relative
    game: bruus
    trick: 10H QC KD 8D
    answer: 10H
    note:
      en: Pore has no tens, and a trick of worthless cards is void.
      fi: Poreessa ei ole kymppejä, ja arvottomien korttien tikki on tyhjä.
  - id: alkort-nines
    kind: relative
    game: alkort
    trick: 6H 9C JH 9D
    answer: 9D
    note:
      en: In Pore, 9♣ would win. In Alkort only the red nines are strong.
      fi: Poreessa voittaisi 9♣. Alkortissa vain punaiset ysit ovat vahvoja.
  - id: voormsi-five
    kind: relative
    game: voormsi
    trick: QC 8H 5D KC
    answer: 5D
    note:
      en: In Pore all four are worthless.
      fi: Poreessa kaikki neljä ovat arvottomia.
  - id: karnoffel-jack
    kind: relative
    game: karnoffel
    chosen: hearts
    trick: 6H 9C JH 9D
    answer: JH
    note:
      en: This is the card that the game is named after.
      fi: Tästä kortista peli on saanut nimensä.
  - id: braus-no-lead
    kind: relative
    game: braus
    trick: QD 8H QC 8D
    answer: nobody
    note:
      en: In Pore this trick could be played, but nobody would win it.
      fi: Poreessa tikin voisi pelata, mutta kukaan ei voittaisi sitä.
  - id: treikort-queen
    kind: relative
    game: treikort
    trick: KD 2S QC
    answer: QC
    note:
      en: Worthless in Pore, Q♣ is the best card here.
      fi: Poreessa arvoton Q♣ on tässä pelissä paras kortti.
  - id: voormsi-three
    kind: relative
    game: voormsi
    trick: JC 3D KH
    answer: 3D
    note:
      en: Pore's pack has no threes at all.
      fi: Poreen pakassa ei ole kolmosia lainkaan.
  - id: bruus-seven
    kind: relative
    game: bruus
    trick: 7D KC 9C 6H
    answer: 7D
    note:
      en: In Pore, K♣ would fell the seven.
      fi: Poreessa K♣ kaataisi seiskan.
  - id: alkort-equals
    kind: relative
    game: alkort
    trick: AD JC AC
    answer: AD
    note:
      en: In Pore, J♣ would win. Here it is just a jack.
      fi: Poreessa voittaisi J♣. Tässä se on tavallinen sotilas.
  - id: voormsi-kings
    kind: relative
    game: voormsi
    trick: 7C JC KC KS
    answer: KS
    note:
      en: Here K♠ must follow K♣ at once. In Pore's king chain it may come later too.
      fi: Tässä patakuninkaan on tultava heti ristikuninkaan perään. Poreen kuningasketjussa se saa tulla myöhemminkin.
  - id: karnoffel-partial
    kind: relative
    game: karnoffel
    chosen: hearts
    trick: QS 4H JC 8S
    answer: QS
    note:
      en: In Pore, J♣ would win.
      fi: Poreessa voittaisi J♣.
  - id: braus-seven
    kind: relative
    game: braus
    trick: 7D 7C KC
    answer: 7D
    note:
      en: In Pore, 7♣ would beat the lead, and K♣ would then win.
      fi: Poreessa 7♣ voittaisi sen, ja lopulta tikin veisi K♣.
  - id: karnoffel-devil
    kind: relative
    game: karnoffel
    chosen: hearts
    trick: 7H 6H 2H KH
    answer: 7H
    note:
      en: The Devil beats the Pope and the Kaiser, but only as the lead.
      fi: Paholainen voittaa paavin ja keisarin, mutta vain aloituskorttina.
