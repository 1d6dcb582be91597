# A theme of its own: adding to 30-family.yaml would part printed worksheets from their keys.
id: more-family
title:
  en: More of the family
  fi: Lisää sukulaisia
summary:
  en: Black kings, pairs, passes and two chosen suits.
  fi: Mustia kuninkaita, pareja, passeja ja kaksi valittua maata.
puzzles:
  - id: brus-idle-card
    kind: relative
    game: brus
    trick: 7D KC 6S KS
    answer: KS
    note:
      en: Any later turn will do. In Voormsi K♠ would have to follow at once.
      fi: Myöhempikin vuoro kelpaa. Voormsissa patakuninkaan pitäisi tulla heti perään.
  - id: voormsi-too-late
    kind: relative
    game: voormsi
    trick: 7S KC AH KS
    answer: KC
    note:
      en: In Danish Brus, K♠ would win.
      fi: Tanskan Brusissa voittaisi K♠.
  - id: icelandic-seven
    kind: relative
    game: icelandic-brus
    trick: 7C 6H KC QS
    answer: 6H
    note:
      en: In Pore, K♣ would fell the seven. Here neither has any power.
      fi: Poreessa K♣ kaataisi seiskan. Tässä kummallakaan ei ole voimaa.
  - id: bruus-pair
    kind: relative
    game: bruus
    trick: QH+QD 6C+JD JC+10S 8H+9S
    answer: 6C+JD
    note:
      en: One worthless card spoils even J♣'s pair.
      fi: Arvoton kortti pilaa parin, vaikka toinen olisi J♣.
  - id: braus-passes
    kind: relative
    game: braus
    trick: 6H JD pass 9C
    answer: 9C
    note:
      en: Whoever can beat the trick must, so the last card wins.
      fi: Voittaa täytyy, jos voi, joten viimeinen kortti vie tikin.
  - id: knuffeln-king
    kind: relative
    game: knuffeln
    chosen: CS
    trick: KD 3C QD 4S
    answer: KD
    note:
      en: To beat a king takes a chosen two or better.
      fi: Kuninkaan kaatamiseen tarvitaan vähintään valittu kakkonen.
  - id: knuffeln-no-order
    kind: relative
    game: knuffeln
    chosen: CS
    trick: 3D KD QD 10D
    answer: 3D
    note:
      en: "A plain suit has no order here: only its ace takes over."
      fi: "Tavallisessa maassa ei ole järjestystä: vain ässä vie tikin."
  - id: styrivolt-order
    kind: relative
    game: styrivolt
    chosen: CS
    trick: 3D QD KD 5D
    answer: KD
    note:
      en: Unlike Knüffeln, this game ranks its plain suits.
      fi: Toisin kuin Knüffelnissä, tavallisillakin mailla on järjestys.
  - id: styrivolt-free-card
    kind: relative
    game: styrivolt
    chosen: CS
    trick: 9C 6C 2S JS
    answer: JS
    note:
      en: The six beats a plain ace, but not a free card.
      fi: Kutonen kaataa tavallisen ässän mutta ei vapaakorttia.
  - id: icelandic-risk
    kind: relative
    game: icelandic-brus
    trick: QD KH! JC 9C
    answer: JC
    note:
      en: K♥ was risked in second place, so beating it is worth 2.
      fi: K♥ riskeerattiin toisena, joten sen voittamisesta saa kaksi pistettä.
