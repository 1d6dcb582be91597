id: strategy-bark
title:
  en: When a bark pays
  fi: Milloin haukku kannattaa
summary:
  en: If you are playing the card anyway, it nearly always pays to bark.
  fi: Lähes aina, jos lyöt kortin joka tapauksessa.
cover: KH 8S
steps:
  - id: nothing-to-fear
    kind: best
    text:
      en: "**Look at which cards are gone**, and make the most of this trick."
      fi: '**Katso, mitkä kortit ovat menneet**, ja ota tikistä kaikki irti.'
    table: two
    hand: KH 9D 5C
    tricks: [4, 3]
    gone: JC AD 9H 6C AS 7H JS QD 8H 5S QS 8C 5D KD
    best: KH!
    note:
      en: If nothing can beat your card, a bark earns a counter at no risk.
      fi: Jos korttiasi ei voi voittaa, haukku tuo pelimerkin ilman riskiä.
  - id: worth-the-risk
    kind: best
    text:
      en: Pystykorva is still unseen, but **most unseen cards are in the stock**. What do you play?
      fi: Pystykorva on yhä piilossa, mutta **useimmat piilossa olevat kortit ovat pakassa**. Mitä lyöt?
    table: three
    hand: KH 5C QD
    trick: AS
    tricks: [3, 1, 4]
    gone: AD 9H 6C JS 7H 9D 6S JH 8H 5S QS 8C
    basis: simulated
    best: KH!
    layouts: 2000
    behind: [37, 78, 0, 39]
    note:
      en: A bark wins or loses one counter, and Pore wins far more often than not.
      fi: Haukulla voittaa tai häviää yhden pelimerkin, ja Pore voittaa paljon useammin kuin häviää.
  - id: last-counter
    kind: quiz
    text:
      en: You lead Rakki, and both higher trumps are still unseen. **When can the bark itself lose you the game?**
      fi: Aloitat Rakilla, ja molemmat ylemmät valtit ovat piilossa. **Milloin pelkkä haukku voi maksaa koko pelin?**
    show:
      - cards: 8S
    options:
      - text:
          en: When I have one counter left
          fi: Kun minulla on yksi pelimerkki
        why:
          en: Then a winning bark wins you the game.
          fi: Silloin onnistunut haukku tuo sinulle voiton.
      - text:
          en: Never
          fi: Ei koskaan
        why:
          en: Whoever wins the trick puts away a counter, and it may be their last.
          fi: Tikin voittaja panee pois pelimerkin, ja se voi olla hänen viimeisensä.
      - text:
          en: When an opponent has one counter left
          fi: Kun vastustajalla on yksi pelimerkki
        right: true
    note:
      en: So look at the counters before you bark.
      fi: Katso siis pelimerkit ennen kuin haukut.
