id: sets-of-sevens
title:
  en: Sets of sevens
  fi: Monta seiskaa kerralla
summary:
  en: The hardest lead to stop.
  fi: Aloitus, jota on vaikein pysäyttää.
cover: 7C 7S 7H
steps:
  - id: all-led
    kind: winner
    text:
      en: The source does not mention sets of sevens. **Our ruling:** every seven in the set counts as led. Who wins?
      fi: Lähde ei kerro monen seiskan aloituksesta. **Tulkintamme:** jokainen niistä on aloitusseiska. Kuka voittaa?
    teaches: [set-of-sevens]
    trick: 7H+7D JC+KH
    answer: 7H+7D
  - id: one-each
    kind: play
    text:
      en: Each seven needs **its own** higher seven, or K♣. Win this trick.
      fi: Jokaiseen seiskaan tarvitaan **oma** korkeampi seiska tai K♣. Voita tämä tikki.
    show:
      - {cards: 7C 7S 7H 7D, ranked: true}
    trick: 7S+7D
    hand: KC 7H JC
    goal: win
  - id: one-felling
    kind: winner
    text:
      en: K♣ can fell only one seven. Who wins?
      fi: K♣ kaataa vain yhden seiskan. Kuka voittaa?
    trick: 7S+7H KC+7D
    answer: 7S+7H
  - id: best-seven
    kind: winner
    trick: 7C+7H 7S+KC
    answer: 7S+KC
    note:
      en: K♣ beats 7♣, and 7♠ beats 7♥.
      fi: Kuningas kaataa ristiseiskan, ja pataseiska voittaa herttaseiskan.
  - id: not-led
    kind: winner
    trick: 6H+6D 7C+7S JD+AH
    answer: JD+AH
    badges: false
    note:
      en: These sevens were not led, so they are just two worthless cards.
      fi: Seiskoilla ei aloitettu, joten molemmat ovat arvottomia.
  - id: one-at-a-time
    kind: allowed
    text:
      en: You hold two sevens. May you lead just one, and keep the other for the next trick?
      fi: Sinulla on kaksi seiskaa. Saatko aloittaa vain toisella ja säästää toisen seuraavaan tikkiin?
    hand: 7S 7H QD
    play: 7S
    answer: yes
    badges: false
    note:
      en: By our ruling, nobody ever has to lead a set.
      fi: Tulkintamme mukaan monella kortilla ei ole koskaan pakko aloittaa.
  - id: cannot-fall
    kind: play
    text:
      en: Think which sevens the others could hold. Lead a set that **nobody** can beat.
      fi: Mieti, mitkä seiskat voivat olla muilla. Tee monen kortin aloitus, jota **kukaan** ei voi voittaa.
    hand: 7C 7S 7D
    goal: lead-safe-set
    badges: false
    note:
      en: Only K♣ can beat a black seven here, so the two black ones are safe together, and so are all three.
      fi: Mustan seiskan voittaa nyt vain K♣. Siksi mustat seiskat ovat yhdessä varmat, samoin kaikki kolme.
