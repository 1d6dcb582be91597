id: counters
title:
  en: Counters and score
  fi: Pelimerkit ja pisteet
summary:
  en: What a bark, a deal and a game are worth.
  fi: Mitä haukusta, jaosta ja pelistä saa.
rules: [bark-stake, deal-counter, forest, forest-of-three, past-five, final-score]
puzzles:
  - id: close-deal
    kind: count
    ask: counters
    tricks: [5, 4]
    answer: 1
    note:
      en: Winning 5–4 earns the same as winning 5–1.
      fi: Tuloksesta 5–4 saa saman kuin tuloksesta 5–1.
  - id: clean-sweep
    kind: count
    ask: counters
    tricks: [0, 5]
    answer: 2
    note:
      en: This time it was you who took no trick.
      fi: Tällä kertaa sinä jäit ilman tikkejä.
  - id: bark-that-holds
    kind: count
    ask: own-stake
    trick: 8S! 9C AC
    answer: 1
    note:
      en: Nobody had a higher trump, so the bet came off.
      fi: Kukaan ei lyönyt korkeampaa valttia, joten veto kannatti.
  - id: no-barks
    kind: count
    ask: stake
    trick: 8S KH JC
    answer: 0
    note:
      en: All three trumps were played, but nobody barked.
      fi: Kaikki kolme valttia lyötiin, mutta kukaan ei haukkunut.
  - id: bark-stolen
    kind: count
    ask: own-stake
    trick: KH! JC
    answer: 0
    note:
      en: Your bark did earn a counter, but for your opponent.
      fi: Haukkusi toi pelimerkin, mutta vastustajalle.
  - id: barked-back
    kind: count
    ask: stake
    trick: 9S 8S! KH!
    answer: 2
    note:
      en: Pore earns the counters for both barks.
      fi: Pore vie molempien haukkujen merkit.
  - id: quiet-lead-collects
    kind: count
    ask: own-stake
    trick: 6H 8S! KH 5S
    answer: 1
    note:
      en: Your partner did not bark, but still won the counter.
      fi: Pelikaverisi pysyi vaiti ja hyötyi silti vastustajan haukusta.
  - id: barking-pair
    kind: count
    ask: stake
    trick: KH+KD! 9C+9S
    answer: 1
    note:
      en: The number of tricks does not matter.
      fi: Tikkien määrä ei vaikuta asiaan.
  - id: both-barks-lost
    kind: count
    ask: own-stake
    trick: 8S! 5H KH! JC
    answer: 0
    note:
      en: Your team barked twice, and the last opponent took both counters.
      fi: Joukkueesi haukkui kahdesti, ja viimeinen vastustaja vei molemmat merkit.
  - id: six-to-one
    kind: count
    ask: counters
    tricks: [6, 1]
    answer: 1
    note:
      en: A single trick kept the loser out of the forest.
      fi: Yksi ainoa tikki piti häviäjän poissa metsästä.
  - id: third-in-the-forest
    kind: count
    ask: counters
    tricks: [4, 0, 5]
    answer: 2
    note:
      en: By our ruling, one opponent in the forest is enough.
      fi: Tulkintamme mukaan yksi metsään mennyt riittää.
  - id: forest-comes-off
    kind: count
    ask: left
    tricks: [6, 0]
    counters: [5, 3]
    answer: 3
    note:
      en: The sixth trick earns nothing extra.
      fi: Kuudennesta tikistä ei saa mitään lisää.
  - id: win-of-three
    kind: count
    ask: score
    counters: [0, 2, 6]
    answer: 8
    note:
      en: The winner scores for both losers' counters.
      fi: Voittaja saa pisteet molempien häviäjien merkeistä.
  - id: near-miss-of-three
    kind: count
    ask: score
    counters: [1, 9, 0]
    answer: -1
    note:
      en: You get minus points even if you come second, but not many.
      fi: Toiseksi tullutkin saa miinusta, mutta vain vähän.
  - id: loss-of-two
    kind: count
    ask: score
    counters: [7, 0]
    answer: 0
    note:
      en: You lost heavily, but that shows only in the winner's score.
      fi: Tappio on selvä, mutta se näkyy vain voittajan pisteissä.
