id: barking
part:
  en: Barking and scoring
  fi: Haukut ja pisteet
title:
  en: Barking
  fi: Haukkuminen
summary:
  en: A bet on Pore or Rakki.
  fi: Lyö vetoa Poreella tai Rakilla.
cover: KH 8S
steps:
  - id: first-bark
    kind: play
    text:
      en: With Pore or Rakki you may say “Minä haukun”, **I bark**. Win the trick and you put away a counter. Pick Pore, and then bark.
      fi: Jos sinulla on Pore tai Rakki, voit sanoa **”Minä haukun”**. Jos voitat tikin, panet pois pelimerkin. Valitse Pore ja hauku.
    teaches: [bark]
    trick: AH
    table: three
    hand: KH 6D QS
    goal: bark
  - id: it-pays
    kind: count
    text:
      en: You led Pore and barked. How many counters do you put away?
      fi: Aloitit Poreella ja haukuit. Montako pelimerkkiä panet pois?
    ask: own-stake
    trick: KH! 9C 6S
    answer: 1
  - id: it-backfires
    kind: count
    text:
      en: A bark is a bet. If you lose the trick, **its winner** puts the counter away instead. How many do you put away here?
      fi: Haukku on veto. Jos häviät tikin, pelimerkin panee pois **tikin voittaja**. Montako sinä panet tässä pois?
    ask: own-stake
    trick: 8S! AD JC
    answer: 0
  - id: silent-dog
    kind: allowed
    text:
      en: The **top trump** never barks. May you bark with this card?
      fi: "**Korkeimmalla valtilla** ei haukuta koskaan. Saatko haukkua tällä kortilla?"
    teaches: [silent-pystykorva]
    trick: 9H
    hand: JC 8S 5D
    play: JC!
    answer: no
  - id: with-the-card
    kind: allowed
    text:
      en: "**Our ruling:** you bark as you play Pore or Rakki, alone or in a set. Holding Pystykorva is fine. May you bark with these eights?"
      fi: "**Tulkintamme:** haukkuja lyö Poreen tai Rakin heti, yksin tai muiden kanssa. Kädessä oleva Pystykorva ei haittaa. Saatko haukkua näillä kaseilla?"
    teaches: [bark-with-card]
    hand: JC 8S 8H
    play: 8S+8H!
    answer: yes
  - id: from-the-front
    kind: allowed
    text:
      en: "**Our ruling**, stricter than the source: you may bark only if your play goes in front, as the best so far. May you bark with Pore?"
      fi: "**Tulkintamme** on lähdettä tiukempi: vain johtoon menevällä lyönnillä saa haukkua. Saatko haukkua Poreella?"
    teaches: [bark-must-head]
    trick: JC
    table: three
    hand: KH AS 5H
    play: KH!
    answer: no
  - id: last-seat
    kind: allowed
    text:
      en: "**Our ruling:** even the last player may bark, although they risk nothing. May you bark with Rakki?"
      fi: "**Tulkintamme:** viimeisenä lyöväkin saa haukkua, vaikka hänellä ei ole riskiä. Saatko haukkua Rakilla?"
    teaches: [last-seat-barks]
    trick: AC 5D 9H
    hand: 8S JD QC
    play: 8S!
    answer: yes
  - id: at-a-seven
    kind: allowed
    trick: 7D
    hand: KH 6C 8H
    play: KH!
    answer: no
    badges: false
  - id: choose-the-dog
    kind: play
    trick: 9C AS
    hand: JC 8S KS
    goal: bark
    badges: false
    note:
      en: Pystykorva would win the trick too, but it would not earn a counter.
      fi: Pystykorva toisi saman tikin mutta ei pelimerkkiä.
