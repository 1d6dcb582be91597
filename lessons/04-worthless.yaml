id: worthless
title: {en: Worthless cards, fi: Arvottomat kortit}
summary:
  en: Some tricks are won by nobody.
  fi: Joitakin tikkejä ei voita kukaan.
cover: QC KD 5H
steps:
  - id: beat-the-five
    kind: play
    text:
      en: It is only a five, and yet two of your cards cannot beat it. Win the trick.
      fi: Pöydässä on pelkkä vitonen, mutta kaksi korteistasi ei voita edes sitä. Voita tikki.
    trick: 5H
    hand: KS QC JD
    goal: win
    badges: false
  - id: beat-nothing
    kind: winner
    text:
      en: "**Worthless** cards beat nothing. They are the queens, the fives, the eights other than Rakki, K♠ and K♦. Who wins?"
      fi: "**Arvottomat** kortit eivät voita mitään. Niitä ovat rouvat, vitoset, muut kasit kuin Rakki, K♠ ja K♦. Kuka voittaa?"
    teaches: [worthless, plain-kings]
    show:
      - {cards: QH 5S 8D KS KD, label: {en: Worthless, fi: Arvottomia}}
    trick: QC 6D KS
    answer: 6D
    note:
      en: Pore's only known description, **the source**, does not rank K♠ and K♦. When we fill such a gap, we call it **our ruling**.
      fi: Poreen ainoa tunnettu kuvaus eli **lähde** ei luokittele näitä kuninkaita. Aukot paikkaamme **omalla tulkinnallamme**.
  - id: void
    kind: winner
    text:
      en: Worthless cards do not even beat each other, and leading does not help. So who wins this one?
      fi: Arvottomat eivät voita edes toisiaan, eikä aloittamisesta ole apua. Kuka siis voittaa tämän?
    teaches: [void-trick]
    trick: QH 8C 5D
    answer: nobody
    note:
      en: Its cards are simply discarded.
      fi: Sen kortit menevät poistopinoon.
  - id: three-classes
    kind: sort
    text:
      en: Trump, trick card or worthless? Sort each card.
      fi: Valtti, tikkikortti vai arvoton? Lajittele kortit.
    cards: QD 6H KH 8H JS
    into: [trump, trick-card, worthless]
  - id: throw-away
    kind: play
    text:
      en: You cannot beat this card. Play the one that you need least.
      fi: Tätä korttia et voi voittaa. Säästä parhaat korttisi.
    trick: KH
    hand: 6S KD AD
    goal: throw-away
    badges: false
    note:
      en: That is what worthless cards are for.
      fi: Juuri tähän arvottomat sopivat.
