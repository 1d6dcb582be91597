id: small-tables
title:
  en: Two or three players
  fi: Kaksin tai kolmisin
summary:
  en: Play on your own, with one hand or two.
  fi: Kukin omaan lukuunsa tai kahdella kädellä.
cover: 9H AS 6D
steps:
  - id: each-alone
    kind: count
    text:
      en: With **three** players there are no teams. Everyone has their own tricks and their own counters. How many tricks do you score?
      fi: "**Kolminpelissä** ei ole joukkueita. Kullakin on omat tikkinsä ja merkkinsä. Montako tikkiä saat?"
    teaches: [tables]
    ask: own-tricks
    trick: AH 5C 9D
    answer: 0
  - id: stop-the-leader
    kind: deal
    text:
      en: West needs one more trick, and East could not stop them. Win this one with the weakest card that is enough.
      fi: Länneltä puuttuu yksi tikki, eikä Itä pystynyt estämään häntä. Voita tämä heikoimmalla riittävällä kortilla.
    hands: [9H JC 6S, AS QD 8C, 5D JH KS]
    stock: 5H 6D QH
    leader: 1
    tricks: [3, 4, 1]
    moves:
      - AS
      - 5D
      - goal: win-cheaply
      - goal: lead-unbeatable
        text:
          en: Now you have four tricks too. Win the deal.
          fi: Nyt sinullakin on neljä tikkiä. Voita jako.
      - QD
      - KS
  - id: one-in-the-forest
    kind: count
    text:
      en: "**Our ruling:** with three players, a deal earns two counters if either opponent takes no trick, but never more. How many counters do you put away?"
      fi: "**Tulkintamme:** kolminpelissä jaosta saa kaksi merkkiä, jos edes toinen vastustaja jää ilman tikkejä. Enempää ei saa. Montako pelimerkkiä panet pois?"
    teaches: [forest-of-three]
    ask: counters
    tricks: [5, 3, 0]
    answer: 2
  - id: both-in-the-forest
    kind: count
    ask: counters
    tricks: [5, 0, 0]
    answer: 2
    note:
      en: Even with both in the forest, the deal earns just two.
      fi: Vaikka molemmat menivät metsään, jaosta saa vain kaksi.
  - id: always-last
    kind: play
    text:
      en: With **two** players, whoever does not lead plays last, and knows just what is needed. Take this trick, and a counter with it.
      fi: "**Kaksinpelissä** vastaaja lyö aina viimeisenä ja tietää tarkalleen, mikä riittää. Vie tämä tikki ja samalla pelimerkki."
    trick: 9S
    hand: 8S 9C 5H
    goal: bark
  - id: two-hands
    kind: quiz
    text:
      en: Two can also play with **two hands each**, as if they were four. By our ruling you see both of yours, and play them in seat order. Your first hand leads. Who is next?
      fi: Kaksin voi pelata myös **kahdella kädellä** nelinpelin tapaan. Tulkintamme mukaan näet molemmat kätesi ja lyöt paikkojen järjestyksessä. Ensimmäinen kätesi aloittaa. Kuka jatkaa?
    teaches: [seating]
    tests: seating
    options:
      - text:
          en: My opponent
          fi: Vastustaja
        right: true
      - text:
          en: My second hand
          fi: Toinen käteni
        why:
          en: Your hands sit opposite each other, like partners, so another hand comes between them.
          fi: Kätesi ovat vastakkain kuin pelikaverit, joten niiden välissä lyö joku muu.
      - text:
          en: Whichever hand I choose
          fi: Se käsi, jonka valitsen
        why:
          en: The order is fixed by the seats, just as it is with four players.
          fi: Paikat määräävät järjestyksen aivan kuten nelinpelissä.
  - id: own-partner
    kind: play
    text:
      en: Your second hand plays last. Do not waste a good card.
      fi: Toinen kätesi lyö viimeisenä. Älä tuhlaa hyviä kortteja.
    trick: 6S 9H AD
    table: two-double
    hand: 9C QS JD
    goal: throw-away
    badges: false
    note:
      en: Your first hand had already won it.
      fi: Ensimmäinen kätesi oli jo voittanut tikin.
