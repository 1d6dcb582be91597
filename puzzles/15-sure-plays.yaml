id: sure-plays
title:
  en: Sure plays
  fi: Varmat lyönnit
summary:
  en: Win whatever the others hold.
  fi: Voita, oli muilla mitä tahansa.
rules: [seven-led, higher-seven, seven-feller, trump-order, set-beat-all]
puzzles:
  - id: sure-spitz
    kind: play
    hand: JC 7C 9C
    goal: lead-unbeatable
    note:
      en: Even the best seven can lose to K♣, so only the top trump is safe.
      fi: Paraskin seiska voi kaatua, joten vain ylin valtti on varma.
  - id: sure-second-seat
    kind: play
    trick: AD
    hand: 9C JC 5S
    goal: win-surely
    table: three
    note:
      en: The nine goes in front, but a trump could still follow it.
      fi: Ysi menee johtoon, mutta perässä voi tulla valtti.
  - id: sure-feller
    kind: play
    trick: 7H QS
    hand: 7C KC 6D
    goal: win-surely
    table: four
    note:
      en: "Both are safe: only K♣ beats the best seven, and you hold it."
      fi: "Molemmat ovat varmoja: parhaan seiskan voittaa vain K♣, ja se on sinulla."
  - id: sure-pore
    kind: play
    trick: JS 8S
    hand: KH JC 9H
    goal: win-surely
    table: four
    note:
      en: Holding Pystykorva makes Pore just as safe.
      fi: Kun Pystykorva on sinulla, Pore on yhtä varma.
  - id: sure-over-two-sevens
    kind: play
    trick: 7D 7H
    hand: 7S KC AS
    goal: win-surely
    table: four
    note:
      en: The seven of clubs is still unseen, so only the king is safe.
      fi: Ristiseiska voi olla vielä tulossa, joten vain kuningas on varma.
  - id: sure-pair-of-jacks
    kind: play
    hand: JC JS JH
    goal: lead-safe-set
    note:
      en: Any set led with Pystykorva in it is safe. The two plain jacks are not.
      fi: Aloitus, jossa on Pystykorva, on aina varma. Kaksi tavallista sotilasta voi kaatua.
  - id: sure-pair-of-sevens
    kind: play
    hand: 7C 7S 9C
    goal: lead-unbeatable
    note:
      en: Either seven alone could be felled, but K♣ can fell only one.
      fi: Kumpi tahansa seiska voisi yksin kaatua, mutta K♣ kaataa vain yhden.
  - id: sure-three-sevens
    kind: play
    hand: 7S 7H 7D
    goal: lead-safe-set
    note:
      en: Any two could lose to 7♣ and K♣. All three cannot be beaten.
      fi: Kahta vastaan voisi tulla ristiseiska ja K♣. Kaikkia kolmea ei voi voittaa.
  - id: sure-kings
    kind: play
    hand: KH KS JC
    goal: lead-unbeatable
    note:
      en: With Pystykorva in your hand, Pore is safe, and so is the other king if you lead both.
      fi: Kun Pystykorva on kädessäsi, Pore on varma, ja sen kanssa lyötynä toinenkin kuningas.
  - id: sure-in-the-chain
    kind: play
    trick: 7H 5C
    hand: 7C KC QD
    goal: win-surely
    chain: true
    table: four
    note:
      en: In the chain K♣ can be beaten. Your seven cannot, while you hold K♣.
      fi: Ketjussa ristikuninkaan voi voittaa. Seiskaasi ei voi, kun K♣ on sinulla.
