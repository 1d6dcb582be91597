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
      en: K♠ may come at any later turn. In Voormsi it would have to come straight after K♣.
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
      en: Even with J♣, a play loses if its other card is worthless.
      fi: Lyönti ei voita, jos toinen kortti on arvoton, vaikka toinen olisi J♣.
  - id: braus-passes
    kind: relative
    game: braus
    trick: 6H JD pass 9C
    answer: 9C
    note:
      en: You may only play a higher card or pass, so the last card wins.
      fi: Vain korkeamman kortin saa lyödä, joten viimeinen kortti vie tikin.
  - id: knuffeln-king
    kind: relative
    game: knuffeln
    chosen: CS
    trick: KD 3C QD 4S
    answer: KD
    note:
      en: To beat a king, you need at least the two of a chosen suit.
      fi: Kuninkaan voittamiseen tarvitaan vähintään valitun maan kakkonen.
  - id: knuffeln-no-order
    kind: relative
    game: knuffeln
    chosen: CS
    trick: 3D KD QD 10D
    answer: 3D
    note:
      en: A suit that is not chosen has no order here, apart from its ace.
      fi: Tavallisen maan korteilla ei ässää lukuun ottamatta ole järjestystä.
  - id: styrivolt-order
    kind: relative
    game: styrivolt
    chosen: CS
    trick: 3D QD KD 5D
    answer: KD
    note:
      en: Unlike in Knüffeln, the suits that are not chosen have an order too.
      fi: Toisin kuin Knüffelnissä, tavallisillakin mailla on järjestys.
  - id: styrivolt-free-card
    kind: relative
    game: styrivolt
    chosen: CS
    trick: 9C 6C 2S JS
    answer: JS
    note:
      en: A chosen six beats an ordinary ace, but not a chosen nine that was led.
      fi: Valitun maan kutonen voittaa tavallisen ässän mutta ei aloituskorttina lyötyä valitun maan ysiä.
  - id: icelandic-risk
    kind: relative
    game: icelandic-brus
    trick: QD KH! JC 9C
    answer: JC
    note:
      en: The second player risked K♥, so beating it scores 2 points.
      fi: K♥ riskeerattiin toisena, joten sen voittamisesta saa kaksi pistettä.
