id: deal
title: {en: Winning a deal, fi: Jaon voittaminen}
summary:
  en: Five tricks win the deal, and let you put away a counter.
  fi: Viidellä tikillä voittaa jaon ja pääsee eroon pelimerkistä.
cover: 9S 7C AD
steps:
  - id: the-fifth
    kind: deal
    hands: [9D QH 6S, AC 5S 8D]
    leader: 1
    tricks: [4, 4]
    moves:
      - AC
      - goal: win
        text:
          en: You both have four tricks, and the fifth decides the deal. Win it!
          fi: Kummallakin on neljä tikkiä, ja viides ratkaisee jaon. Voita se!
  - id: last-tricks
    kind: deal
    text:
      en: The first to **five tricks** wins the deal. You both have three.
      fi: Jaon voittaa se, joka saa ensin **viisi tikkiä**. Teillä kummallakin on kolme.
    teaches: [five-tricks]
    hands: [AS 5D 6H, KH JD 9C]
    stock: 8D 7S QC JC
    leader: 1
    tricks: [3, 3]
    moves:
      - KH
      - goal: throw-away
        text:
          en: Here is another deal. The first to **five tricks** wins, and you have three each. You cannot beat Pore, so play the card that you need least.
          fi: Uusi jako. Sen voittaa **viidellä tikillä**, ja kummallakin on jo kolme. Poretta et voita, joten säästä parhaat korttisi.
      - JD
      - goal: win
        text:
          en: After each trick everyone **draws back to three**, and the winner leads. You must win this one!
          fi: Joka tikin jälkeen **käsi täydennetään kolmeen**, ja voittaja aloittaa. Tämä sinun on voitettava!
      - goal: lead-seven
        text:
          en: Four tricks each, and you lead. Choose the lead that even Pystykorva could not beat.
          fi: Neljä tikkiä kummallakin, ja sinä aloitat. Valitse kortti, jota edes Pystykorva ei voittaisi.
      - JC
  - id: one-counter
    kind: count
    text:
      en: Each side starts with 12 **counters** and races to get rid of them. Win a deal to put one away, or two if the loser took no trick. How many do you put away?
      fi: Kummallakin on aluksi 12 **pelimerkkiä**, joista yritetään päästä eroon. Jaon voittaja panee pois yhden, tai kaksi, jos häviäjä jäi ilman tikkejä. Montako panet pois?
    teaches: [deal-counter, forest]
    ask: counters
    tricks: [5, 4]
    answer: 1
  - id: forest
    kind: count
    text:
      en: And after this deal? How many counters do you put away?
      fi: Entä tämän jaon jälkeen? Montako pelimerkkiä panet pois?
    ask: counters
    tricks: [5, 0]
    answer: 2
    note:
      en: You are ready to play. Two rules are left, leading several cards and barking. The game explains them when they come up.
      fi: Olet valmis pelaamaan. Monen kortin lyönti ja haukkuminen selitetään pöydässä, kun ne tulevat vastaan.
