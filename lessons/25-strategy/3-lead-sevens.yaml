id: strategy-lead-sevens
title:
  en: Leading sevens
  fi: Seiskalla aloittaminen
summary:
  en: Keep a seven for your lead, and then lead it.
  fi: Säästä seiska omaan aloitukseesi ja aloita sillä.
cover: 7C 7S 7H
steps:
  - id: keep-it
    kind: best
    text:
      en: A seven does nothing here, but **you may get to lead later**. What do you play?
      fi: Seiskasta ei ole nyt hyötyä, mutta **aloitusvuorosi voi vielä tulla**. Mitä lyöt?
    table: two
    hand: 7C 5H 9D
    trick: JC
    tricks: [1, 1]
    gone: AD KC 7D 8H
    basis: simulated
    best: 5H
    layouts: 2000
    behind: [0, 26, 48]
    note:
      en: With K♣ gone, that seven is a sure trick when you lead it.
      fi: Kun K♣ on poissa, tuo seiska on aloituksena varma tikki.
  - id: past-the-trump
    kind: force
    text:
      en: Win the next two tricks. Your opponent holds a trump, but **trumps do not beat a led seven**.
      fi: Voita kaksi seuraavaa tikkiä. Vastustajalla on valtti, mutta **valtti ei voita aloitusseiskaa**.
    hands: [7H 7D 9C, KH 6S QS]
    tricks: [3, 4]
    stock: 5D 8H 5C 8D
    within: 2
    answer: 7H 7D 7D+7H
    note:
      en: The nine would have lost to Pore. The sevens were safe.
      fi: Ysi olisi hävinnyt Poreelle. Seiskoille se ei mahtanut mitään.
  - id: better-than-a-trump
    kind: best
    text:
      en: One trick decides the deal. **Which lead is the strongest?**
      fi: Yksi tikki ratkaisee jaon. **Mikä aloitus on vahvin?**
    table: two
    hand: 7C 9C 6D
    tricks: [4, 4]
    gone: KC AD 9H JS AS 6C 9D JH 7H QD 8H 5S QS 8C 5D 6H
    best: 7C
    note:
      en: Only K♣ beats the seven of clubs, while three trumps beat the best nine.
      fi: Ristiseiskan voittaa vain K♣, mutta parhaankin ysin voittaa kolme valttia.
