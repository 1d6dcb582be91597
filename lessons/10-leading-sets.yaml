id: leading-sets
title:
  en: Leading a set
  fi: Kaksi tai kolme samaa
summary:
  en: You can win two or three tricks at once.
  fi: Voit voittaa kaksi tai kolme tikkiä kerralla.
cover: KS KH KC
steps:
  - id: two-nines
    kind: play
    text:
      en: You may lead two or three cards **of one rank** together. That is a **set**. Pick both nines, and play them.
      fi: Voit aloittaa kahdella tai kolmella **samanarvoisella** kortilla yhtä aikaa. Valitse molemmat ysit ja lyö ne.
    teaches: [set-lead]
    hand: 9H 9D QS
    goal: lead-set
  - id: two-tricks
    kind: count
    text:
      en: Nobody beat your nines. **Each card** of the winning play counts as a trick. How many tricks do you score?
      fi: Ysejäsi ei voitettu. Voittaneen lyönnin **jokaisesta kortista** saa tikin. Montako tikkiä saat?
    teaches: [set-tricks]
    ask: own-tricks
    trick: 9H+9D AS+5C
    answer: 2
  - id: passengers
    kind: count
    text:
      en: Worthless cards count too, when their set wins. You led these kings. How many tricks do you score?
      fi: Voittaneessa lyönnissä lasketaan arvottomatkin. Aloitit näillä kuninkailla. Montako tikkiä saat?
    ask: own-tricks
    trick: KH+KS+KC 9C+AS+6D
    answer: 3
    note:
      en: This very example is in the source.
      fi: Tämä esimerkki on suoraan lähteestä.
  - id: two-trumps
    kind: allowed
    text:
      en: "**Our ruling:** the cards of a set must show the same number or picture. May you lead Pystykorva and Pore together?"
      fi: "**Tulkintamme:** korteissa on oltava sama numero tai kuva. Saatko aloittaa Pystykorvalla ja Poreella yhdessä?"
    teaches: [set-printed-rank]
    hand: JC KH 5D
    play: JC+KH
    answer: no
  - id: odd-couple
    kind: allowed
    text:
      en: One is a trump and one is worthless. May you lead them together?
      fi: Toinen on valtti ja toinen arvoton. Saatko aloittaa niillä yhdessä?
    hand: 8S 8D AC
    play: 8S+8D
    answer: yes
  - id: not-your-lead
    kind: allowed
    text:
      en: By our ruling, only the **leader** starts a set. May you play both nines here?
      fi: Tulkintamme mukaan vain **aloittaja** päättää korttien määrän. Saatko lyödä tähän molemmat ysit?
    trick: 6H
    hand: 9C 9S 5D
    play: 9C+9S
    answer: no
  - id: two-queens
    kind: winner
    text:
      en: "**Our ruling:** a set of nothing but worthless cards scores too, if nobody beats it. Who wins?"
      fi: "**Tulkintamme:** pelkät arvottomatkin tuovat yhdessä lyötyinä tikit, jos kukaan ei voita niitä. Kuka voittaa?"
    teaches: [worthless-set]
    trick: QH+QS KD+8C
    answer: QH+QS
  - id: house-rule
    kind: count
    text:
      en: That ruling is a **house rule**, and this table has switched it off. You led the fives. How many tricks do you score?
      fi: Tuo tulkinta on **kotisääntö**, jota tässä pöydässä ei käytetä. Aloitit vitosilla. Montako tikkiä saat?
    ask: own-tricks
    trick: 5H+5C QD+8H
    worthless_sets_score: false
    answer: 0
  - id: two-at-once
    kind: deal
    text:
      en: You have three tricks, and your opponent has four. Win the deal with a single lead.
      fi: Sinulla on kolme tikkiä ja vastustajalla neljä. Voita jako yhdellä aloituksella.
    badges: false
    hands: [JC JD 5S, 9C AS QH]
    tricks: [3, 4]
    moves:
      - goal: lead-set
      - 9C+AS
