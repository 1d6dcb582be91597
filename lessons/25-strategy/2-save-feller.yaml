id: strategy-save-feller
title:
  en: Saving K♣
  fi: Säästä K♣
summary:
  en: It looks worthless until a seven is led.
  fi: Se näyttää arvottomalta, kunnes joku aloittaa seiskalla.
cover: KC 7C 7S
steps:
  - id: throw-another
    kind: best
    text:
      en: You cannot win this trick. **Which card will you miss least?**
      fi: Tätä tikkiä et voi voittaa. **Mitä korttia kaipaat vähiten?**
    table: two
    hand: KC 5H 9D
    trick: JC
    tricks: [1, 1]
    gone: AD 6C QD 8H
    basis: simulated
    best: 5H
    layouts: 2000
    behind: [0, 38, 18]
    note:
      en: All four sevens are still unseen, and K♣ beats any of them.
      fi: Kaikki neljä seiskaa ovat vielä piilossa, ja K♣ kaataa niistä minkä tahansa.
  - id: use-it
    kind: best
    text:
      en: A seven is led. **Is it time to play K♣?**
      fi: Tikki aloitetaan seiskalla. **Onko nyt aika lyödä K♣?**
    table: two
    hand: KC 5H 9D
    trick: 7C
    tricks: [3, 3]
    gone: AD 6C 9H JS AS 7H QD 8H 5S QS 8C 7D
    basis: simulated
    best: KC
    layouts: 2000
    behind: [51, 96, 0]
    note:
      en: Use it when the seven comes. There may not be another.
      fi: Käytä se, kun seiska tulee. Toista ei ehkä tule.
  - id: ready-for-both
    kind: force
    text:
      en: You cannot win this trick, so win the next. **Keep a card that can beat each possible lead.**
      fi: Tätä tikkiä et voi voittaa, joten voita seuraava. **Säästä kortit, joilla voitat jokaisen aloituksen.**
    hands: [KC 6D 5H, 7C 8D]
    trick: 9S
    tricks: [4, 3]
    stock: QS 8H
    within: 2
    answer: 5H
    note:
      en: You kept K♣ for the seven, and the six for other leads.
      fi: Säästit ristikuninkaan seiskaa varten ja kutosen muita aloituksia varten.
