id: strategy-spend-trump
title:
  en: When to spend a trump
  fi: Milloin valtti kannattaa lyödä
summary:
  en: Play it when it earns a counter, or decides the deal.
  fi: Silloin, kun se tuo pelimerkin tai ratkaisee jaon.
cover: JC KH 8S
steps:
  - id: take-and-bark
    kind: best
    text:
      en: Pore and Rakki can earn **a trick and a counter** at once. What do you play?
      fi: Poreella ja Rakilla voi saada kerralla **tikin ja pelimerkin**. Mitä lyöt?
    table: two
    hand: 8S 9H QD
    trick: 9S
    tricks: [2, 3]
    gone: AD 6C JS AS 7H QS 8H 5S 5C KD
    basis: simulated
    best: 8S!
    layouts: 2000
    behind: [100, 0, 121, 103]
    note:
      en: When no weaker card takes the trick, take it with a bark.
      fi: Kun pienempi kortti ei riitä, ota tikki haukkumalla.
  - id: catch-a-bark
    kind: best
    text:
      en: Pystykorva never barks, but here **a counter is at stake** already. What do you play?
      fi: Pystykorvalla ei haukuta, mutta nyt **panoksena on jo pelimerkki**. Mitä lyöt?
    table: two
    hand: JC 6H 5S
    trick: KH!
    tricks: [1, 1]
    gone: AD 6C QD 8H
    basis: simulated
    best: JC
    layouts: 2000
    behind: [177, 191, 0]
    note:
      en: Use it to beat a bark, and you earn the counter instead of your opponent.
      fi: Kun voitat sillä haukun, pelimerkin ansaitset sinä eikä vastustaja.
  - id: in-the-right-order
    kind: force
    text:
      en: Win the deal with the next two tricks. **Which needs the trump?**
      fi: Voita jako kahdella seuraavalla tikillä. **Kumpaan tarvitaan valtti?**
    hands: [JC AD 5H, 9S 8D]
    trick: 6C
    tricks: [3, 4]
    stock: QH 5S
    within: 2
    answer: AD
    note:
      en: The ace was enough for this trick. If you had led it to the next, it would have lost to the nine.
      fi: Tähän tikkiin ässä riitti. Seuraavan aloituskorttina se olisi hävinnyt ysille.
