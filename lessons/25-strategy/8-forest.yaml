id: strategy-forest
title:
  en: Avoiding the forest
  fi: Metsän välttäminen
summary:
  en: With one trick you lose only half as much.
  fi: Yksikin tikki puolittaa tappion.
cover: 6D 5H JC
steps:
  - id: the-price
    kind: quiz
    text:
      en: You are losing 0–4 in tricks, and will probably lose the deal. **What is one trick worth to you?**
      fi: Olet tappiolla 0–4 ja luultavasti häviät jaon. **Mitä hyötyä on yhdestä tikistä?**
    options:
      - text:
          en: Nothing, if I lose anyway
          fi: Ei mitään, jos häviän silti
        why:
          en: A side with no trick goes into the forest, and the winner then puts away two counters.
          fi: Tikittä jäävä menee metsään, ja silloin voittaja panee pois kaksi pelimerkkiä.
      - text:
          en: The winner puts away one counter, not two
          fi: Voittaja panee pois yhden pelimerkin eikä kahta
        right: true
      - text:
          en: I put away a counter
          fi: Saan panna pois pelimerkin
        why:
          en: Only a won deal or a bark earns a counter.
          fi: Pelimerkin ansaitsee vain jaon voitolla tai haukun panoksesta.
    note:
      en: So the first trick is worth a whole counter, even in a lost deal.
      fi: Ensimmäinen tikki on siis pelimerkin arvoinen hävityssäkin jaossa.
  - id: take-one-now
    kind: best
    text:
      en: You have no trick yet, and **time is running out**. What do you play?
      fi: Sinulla ei ole vielä tikkiä, ja **aika käy vähiin**. Mitä lyöt?
    table: two
    hand: AS QH 5D
    trick: JH
    tricks: [0, 3]
    gone: AD 9H 7S QD 8H 5S
    basis: simulated
    best: AS
    layouts: 2000
    behind: [75, 0, 74]
    note:
      en: If you have no trick yet, take one while you can.
      fi: Jos sinulla ei ole vielä tikkiä, ota se, kun voit.
  - id: send-them-there
    kind: best
    text:
      en: Now it is your opponent who has no trick. **Do not let them take one.**
      fi: Nyt vastustaja on ilman tikkejä. **Älä anna hänen saada yhtäkään.**
    table: two
    hand: JC 9C 5D
    tricks: [4, 0]
    gone: AD 9H 7S AS QD 8H 5S 6C
    best: JC
    note:
      en: You win by five tricks to none, so you put away two counters.
      fi: Voitat tikein 5–0, joten panet pois kaksi pelimerkkiä.
