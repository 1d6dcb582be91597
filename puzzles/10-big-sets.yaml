id: big-sets
title:
  en: Big sets
  fi: Isot lyönnit
summary:
  en: These tricks have sets of three cards, or four players.
  fi: Näissä tikeissä lyödään kolme korttia kerralla tai pelaajia on neljä.
rules: [set-beat-all, set-pairing, set-tricks]
puzzles:
  - id: three-sixes-fall
    trick: 6S+6H+6D JD+AH+6C
    answer: JD+AH+6C
    note:
      en: The six of clubs is only just enough, and the other two cards win easily.
      fi: Ristikutonen riittää juuri ja juuri, ja kaksi muuta reilusti.
  - id: three-kings
    trick: KH+KS+KC 9C+9S+9H
    answer: KH+KS+KC
    note:
      en: Nothing here beats Pore, so the two worthless kings score too.
      fi: Mikään näistä ei voita Poretta, joten se vie kaksi arvotonta kuningasta mukanaan.
  - id: three-kings-count
    kind: count
    ask: tricks
    trick: KS+KD+KC 6H+JD+AS
    answer: 3
    note:
      en: The three tricks go to whoever beats the set.
      fi: Kolme tikkiä saa se, joka voittaa koko lyönnin.
  - id: two-out-of-three
    trick: QC+QS+QH JC+KH+5D
    answer: QC+QS+QH
    note:
      en: Two trumps are wasted, because the five beats no queen.
      fi: Kaksi valttia menee hukkaan, koska vitonen ei voita rouvaa.
  - id: three-trumps-three-nines
    trick: 9C+9S+9H 8S+JC+KH
    answer: 8S+JC+KH
    note:
      en: This is the only hand in the pack that beats these nines.
      fi: Tämä on pakan ainoa käsi, joka voittaa nämä ysit.
  - id: three-aces-fall
    trick: AC+AS+AD 9C+AH+9D QS+8C+5H
    answer: 9C+AH+9D
    note:
      en: The nines beat the black aces, and A♥ beats A♦.
      fi: Ysit voittavat mustat ässät ja herttaässä ruutuässän.
  - id: one-nine-too-few
    trick: 9S+9H+9D 9C+KH+AC
    answer: 9S+9H+9D
    note:
      en: Two of the cards beat any of the nines, but the best ace beats none.
      fi: Kaksi korttia voittaisi minkä tahansa ysin, mutta paras ässä ei yhtäkään.
  - id: partner-takes-them
    kind: count
    ask: own-tricks
    trick: 6C+6H JS+JD AH+9D 8S+5C
    answer: 2
    note:
      en: Your sixes fell, but your partner beat the jacks.
      fi: Kutosesi kaatuivat, mutta pelikaverisi voitti sotilaat.
  - id: both-sides-try
    kind: count
    ask: own-tricks
    trick: JS+JH AD+QC 5S+8D 9H+AC
    answer: 0
    note:
      en: The first opponent beats one jack, and the last one beats both.
      fi: Ensimmäinen vastustaja voittaa yhden sotilaan, viimeinen molemmat.
  - id: third-hand-keeps-it
    trick: QH+QD 6C+JD AS+JH 9C+6S
    answer: AS+JH
    note:
      en: The last player has the best card, but their six beats neither card in front.
      fi: Viimeisellä on paras kortti, mutta hänen kutosensa ei voita kumpaakaan johtavaa korttia.
  - id: three-hands-of-three
    trick: 5C+5S+5H 6D+JD+AD 6H+JH+AH
    answer: 6H+JH+AH
    note:
      en: Each heart beats the diamond of its own rank.
      fi: Jokainen hertta voittaa samanarvoisen ruudun.
  - id: twelve-cards
    kind: count
    ask: own-tricks
    trick: 8S+8C+8D 9C+9S+9H QS+5D+KD KH+AC+7S
    answer: 3
    note:
      en: Pore beats Rakki and the ace beats an eight, but the seven was not led and beats nothing.
      fi: Pore voittaa Rakin ja ässä kasin, mutta seiskalla ei aloitettu, joten se ei voita mitään.
