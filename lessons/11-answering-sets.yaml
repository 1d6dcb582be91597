id: answering-sets
title:
  en: Answering a set
  fi: Kaikki tai ei mitään
summary:
  en: Beat every card, or get nothing.
  fi: Näin vastaat kahteen tai kolmeen samaan.
cover: JH JD 9S
steps:
  - id: beat-both
    kind: play
    text:
      en: To take a set, you must beat **every card** in it. Pick two cards that do, and play them.
      fi: Saat tikit vain, jos voitat **jokaisen** lyödyn kortin. Valitse kaksi riittävää korttia ja lyö ne.
    teaches: [set-beat-all]
    show:
      - {cards: 9C AC JS 6C, ranked: true}
    trick: JH+JD
    hand: AS 9H 5C
    goal: win
  - id: as-many
    kind: allowed
    text:
      en: "**Our ruling:** everyone plays as many cards as were led, of any ranks. May you answer with Pystykorva alone?"
      fi: "**Tulkintamme:** muut lyövät yhtä monta korttia kuin aloittaja, mitä arvoja tahansa. Saatko vastata pelkällä Pystykorvalla?"
    teaches: [set-follow]
    trick: 6S+6H
    hand: JC 5D QH
    play: JC
    answer: no
  - id: all-or-nothing
    kind: winner
    text:
      en: It is all or nothing. Beating half of a set earns no trick. Who wins?
      fi: "Yhden kortin voittaminen ei riitä. Kuka voittaa?"
    trick: AH+AD JC+QS
    answer: AH+AD
  - id: pair-them-up
    kind: winner
    text:
      en: "**Our ruling:** each card must beat a **different** card, and you may match them up any way you like. Who wins?"
      fi: "**Tulkintamme:** jokaisen kortin on voitettava **eri** kortti, ja vastaparit saa valita vapaasti. Kuka voittaa?"
    teaches: [set-pairing]
    trick: AS+AD AH+9D
    answer: AH+9D
    note:
      en: The nine beats the ace of spades, and the ace of hearts beats the other ace.
      fi: Ysi vie pataässän, jolloin herttaässälle jää ruutuässä.
  - id: no-teamwork
    kind: winner
    text:
      en: By the same ruling, two players can never combine their cards to beat a set. Who wins?
      fi: Saman tulkinnan mukaan kahden pelaajan kortteja ei lasketa yhteen. Kuka voittaa?
    trick: JS+JH 9C+5S AD+QC
    answer: JS+JH
  - id: new-target
    kind: winner
    text:
      en: Once a set is beaten, the new cards are the ones to beat. Who wins?
      fi: Kun johto vaihtuu, on voitettava uudet kortit. Kuka voittaa?
    trick: 6H+6D JS+AD JH+9C
    answer: JS+AD
  - id: cut-your-losses
    kind: play
    text:
      en: You cannot beat both nines, but you must still play two cards. Play the two that you need least.
      fi: Et voita molempia ysejä, mutta kaksi korttia on silti lyötävä. Säästä parhaat korttisi.
    trick: 9C+9S
    hand: 8S QD 6H
    goal: throw-away
    badges: false
  - id: on-your-own
    kind: play
    trick: 9S+9D
    hand: AC 9H KH
    goal: win
    badges: false
