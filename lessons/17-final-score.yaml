id: final-score
title:
  en: The end of the game
  fi: Pelin loppu
summary:
  en: How a game ends, and how it is scored.
  fi: Näin peli päättyy ja pisteet lasketaan.
cover: 8S AD
steps:
  - id: last-counter
    kind: deal
    text:
      en: "**Our ruling:** the game ends the moment a side has no counters, even in mid-deal. You have one left. Win the game now!"
      fi: "**Tulkintamme:** peli päättyy heti, kun merkit loppuvat, vaikka kesken jaon. Sinulla on yksi. Voita peli nyt!"
    teaches: [sudden-end]
    hands: [8S 6D QH, 9C AD 5S]
    leader: 1
    tricks: [1, 4]
    counters: [1, 5]
    moves:
      - 9C
      - goal: bark
    note:
      en: You were losing the deal, and won the game.
      fi: Olit häviämässä jakoa, mutta voitit pelin.
  - id: winner-scores
    kind: count
    text:
      en: The winner scores **a point for each counter that the others have left**. What is your score?
      fi: Voittaja saa pisteen **jokaisesta muille jääneestä pelimerkistä**. Montako pistettä saat?
    teaches: [final-score]
    ask: score
    counters: [0, 4, 7]
    answer: 11
  - id: loser-scores
    kind: count
    text:
      en: Each loser gets **a minus point for each counter** that they have left. What is your score?
      fi: Häviäjä saa **omista merkeistään miinuspisteet**. Montako pistettä saat?
    ask: score
    counters: [3, 0, 8]
    answer: -3
  - id: just-two
    kind: count
    text:
      en: When just two people play, nobody scores minus points. What is your score?
      fi: Kun pelaajia on vain kaksi, miinuspisteitä ei merkitä. Montako pistettä saat?
    ask: score
    counters: [6, 0]
    answer: 0
  - id: surplus
    kind: count
    text:
      en: This deal earns two counters, and you had only one. By our ruling the extra does not count. How many are left?
      fi: Tästä jaosta saa kaksi merkkiä, mutta sinulla oli vain yksi. Tulkintamme mukaan toinen jää saamatta. Montako sinulle jää?
    ask: left
    tricks: [5, 0]
    counters: [1, 4]
    answer: 0
  - id: then-the-score
    kind: count
    ask: score
    counters: [0, 4]
    answer: 4
  - id: short-game
    kind: quiz
    text:
      en: A full game takes some 60 tricks, so by **our ruling** you may start with fewer counters, or play one deal. With four counters and no barks, how soon could you win?
      fi: Täysi peli kestää noin 60 tikkiä, joten **tulkintamme** mukaan peliä saa myös lyhentää. Merkkejä on neljä, eikä kukaan hauku. Kuinka pian voit voittaa?
    teaches: [short-games]
    tests: short-games
    options:
      - text:
          en: In one deal
          fi: Yhdessä jaossa
        why:
          en: Counters are earned for deals, not for tricks, and a deal earns two at most.
          fi: Merkit ansaitaan jaoista eikä tikeistä, ja jaosta saa enintään kaksi.
      - text:
          en: In two deals
          fi: Kahdessa jaossa
        right: true
      - text:
          en: In four deals
          fi: Neljässä jaossa
        why:
          en: It can go faster than that. Remember the forest.
          fi: Nopeamminkin voi käydä. Muista metsä.
    note:
      en: If your opponent goes into the forest twice, each deal earns you two counters.
      fi: Jos vastustaja menee kahdesti metsään, kummastakin jaosta saa kaksi merkkiä.
