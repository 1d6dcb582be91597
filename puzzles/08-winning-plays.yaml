id: winning-plays
title:
  en: Winning plays
  fi: Voittavat lyönnit
summary:
  en: Now it is your turn.
  fi: Nyt on sinun vuorosi.
rules: [rank-order, suit-order, trumps-on-top, higher-seven, seven-feller, seven-not-led]
puzzles:
  - id: over-the-ace
    kind: play
    trick: AS
    hand: KS 9D AH
    goal: win
    note:
      en: Neither a king nor a lower ace will do, but any nine will.
      fi: Kuningas tai matalampi ässä ei riitä, mutta mikä tahansa ysi riittää.
  - id: over-the-best-nine
    kind: play
    trick: 9C
    hand: AC 8S 9S
    goal: win
    note:
      en: Above the nine of clubs there are only trumps.
      fi: Ristiysin yläpuolella on vain valtteja.
  - id: over-nothing
    kind: play
    trick: QS 8D
    hand: KD 6D 7C
    goal: win
    note:
      en: Nobody is winning yet, but it still takes a trick card to win.
      fi: Kukaan ei vielä johda, mutta voittoon tarvitaan silti tikkikortti.
  - id: over-pore
    kind: play
    trick: 6S KH
    hand: JS JC KC
    goal: win
    note:
      en: Only one card in the pack beats Pore.
      fi: Vain yksi pakan kortti voittaa Poreen.
  - id: over-a-seven
    kind: play
    trick: 7S
    hand: JC 7C 7H
    goal: win
    note:
      en: The best trump is no help here, but the best seven wins.
      fi: Parhaasta valtista ei ole nyt apua, parhaasta seiskasta on.
  - id: ignore-the-seven
    kind: play
    trick: 6C 7D
    hand: 7C KC JD
    goal: win
    note:
      en: The card to beat is the six. The seven came too late to matter.
      fi: Voitettava kortti on kutonen. Seiska tuli liian myöhään.
  - id: ignore-the-trump
    kind: play
    trick: 7D KH
    hand: JC 7H 9C
    goal: win
    note:
      en: Pore is not in front. The card to beat is still the seven.
      fi: Pore ei johda. Voitettava kortti on yhä seiska.
  - id: seven-too-low
    kind: play
    trick: 7D 7C
    hand: 7S KC 8S
    goal: win
    note:
      en: With the best seven in front, only K♣ can win.
      fi: Kun paras seiska johtaa, vain K♣ voi voittaa.
  - id: cheapest-ace
    kind: play
    trick: JS
    hand: 9H AD AC
    goal: win-cheaply
    note:
      en: The worst ace is enough for the best plain jack.
      fi: Huonoinkin ässä voittaa parhaan tavallisen sotilaan.
  - id: cheapest-nine
    kind: play
    trick: AC 9H
    hand: 9D 9S JC
    goal: win-cheaply
    note:
      en: One of your nines is too low, and the trump is more than you need.
      fi: Toinen yseistäsi on liian matala, ja valtti olisi tuhlausta.
  - id: cheapest-of-three-suits
    kind: play
    trick: 6D 5S
    hand: 6H JD AS
    goal: win-cheaply
    note:
      en: A six can win too, when it meets a lower six.
      fi: Kutosellakin voittaa, kun vastassa on matalampi kutonen.
  - id: cheapest-seven
    kind: play
    trick: 7D QH
    hand: 7S 7H JC
    goal: win-cheaply
    note:
      en: 7♥ is enough, and you keep the stronger seven to lead later.
      fi: Herttaseiska riittää, ja vahvempi seiska jää omaan aloitukseesi.
  - id: two-for-two-jacks
    kind: play
    trick: JS+JD
    hand: AD JH 6C
    goal: win
    note:
      en: To beat the lower jack, a jack of a higher suit is enough.
      fi: Matalamman sotilaan voittamiseen riittää korkeamman maan sotilas.
