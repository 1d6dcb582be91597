id: counters
title:
  en: Counters and the forest
  fi: Pelimerkit ja metsä
summary:
  en: What a deal is worth.
  fi: Mitä jaosta saa.
cover: 9C 9S 5D
steps:
  - id: one-away
    kind: count
    text:
      en: The first side to run out of its 12 counters wins. Winning a deal earns a counter, and by **our ruling** you put it away. How many will you have after this deal?
      fi: Pelin voittaa se, jonka 12 pelimerkkiä loppuvat ensin. Jaon voittaja ansaitsee merkin, ja **tulkintamme** mukaan se pannaan pois. Montako sinulle jää tämän jaon jälkeen?
    teaches: [deal-counter, put-away]
    ask: left
    tricks: [5, 2]
    counters: [12, 12]
    answer: 11
  - id: into-the-forest
    kind: count
    text:
      en: An opponent who took no trick **went into the forest**, and the deal then earns two. How many counters will this one leave you with?
      fi: Ilman tikkejä jäänyt vastustaja **meni metsään**, ja silloin jaosta saa kaksi. Montako pelimerkkiä sinulle jää tämän jälkeen?
    teaches: [forest]
    ask: left
    tricks: [5, 0]
    counters: [9, 10]
    answer: 7
    note:
      en: In everyday Finnish, whatever “went into the forest” went badly wrong.
      fi: Arkikielessäkin metsään meneminen tarkoittaa, että kävi huonosti.
  - id: out-of-the-forest
    kind: deal
    text:
      en: You have no trick, and your opponent has four. Stay out of the forest!
      fi: Sinulla ei ole yhtään tikkiä, ja vastustajalla on neljä. Pysy poissa metsästä!
    hands: [6C QD 7S, 6H 8C 5S]
    leader: 1
    tricks: [0, 4]
    moves:
      - 6H
      - goal: win
    note:
      en: That one trick is enough to keep you out.
      fi: Tämä yksi tikki riittää pitämään sinut poissa metsästä.
  - id: one-is-enough
    kind: count
    text:
      en: You lost that deal after all. How many counters does your opponent put away?
      fi: Hävisit jaon silti. Montako pelimerkkiä vastustaja panee pois?
    ask: counters
    tricks: [1, 5]
    answer: 1
  - id: overtaken
    kind: quiz
    text:
      en: You have four tricks and your opponent three. They lead these nines, and you cannot beat them. What now?
      fi: Sinulla on neljä tikkiä ja vastustajalla kolme. Hän aloittaa näillä yseillä, etkä voita niitä. Miten käy?
    tests: five-tricks
    show:
      - cards: 9C 9S
    options:
      - text:
          en: Four each, and play goes on
          fi: Neljä kummallakin, peli jatkuu
        why:
          en: Each card of a winning set is a trick, so the nines are worth two.
          fi: Jokaisesta voittaneesta kortista saa tikin, joten yseistä saa kaksi.
      - text:
          en: My opponent wins the deal
          fi: Vastustaja voittaa jaon
        right: true
      - text:
          en: They must first get two ahead
          fi: Hän tarvitsee kahden tikin eron
        why:
          en: One ahead is enough. The first side to have five tricks wins.
          fi: Eroa ei tarvita. Jaon voittaa se, jolla on ensin viisi tikkiä.
    note:
      en: Each card of a set is a trick, so they reach five first.
      fi: Jokaisesta kortista saa tikin, joten vastustaja ehtii viiteen ensin.
  - id: past-five
    kind: count
    text:
      en: "**Our ruling:** you may lead a set however many tricks you have, but tricks beyond five earn nothing. How many counters do you put away?"
      fi: "**Tulkintamme:** monta korttia saa lyödä missä tilanteessa tahansa, mutta viiden ylittämisestä ei palkita. Montako pelimerkkiä panet pois?"
    teaches: [past-five]
    ask: counters
    tricks: [7, 3]
    answer: 1
  - id: lost-deal
    kind: count
    ask: left
    tricks: [3, 5]
    counters: [6, 8]
    answer: 6
