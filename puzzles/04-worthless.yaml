id: worthless
title:
  en: Worthless cards
  fi: Arvottomat kortit
summary:
  en: Does anyone win at all?
  fi: Voittaako kukaan?
rules: [worthless, plain-kings, void-trick]
puzzles:
  - id: queen-and-five
    trick: QC 5D
    answer: nobody
    note:
      en: A queen is no better than a five.
      fi: Rouva ei ole vitosta parempi.
  - id: six-over-queen
    trick: 6S QS
    answer: 6S
    note:
      en: The queen only looks stronger.
      fi: Rouva vain näyttää komeammalta.
  - id: three-plain-eights
    trick: 8H 8C 8D
    answer: nobody
    note:
      en: None of these eights is Rakki.
      fi: Mikään näistä ei ole Rakki.
  - id: one-court-card-counts
    trick: KD QD JD
    answer: JD
    note:
      en: Of these three picture cards, the jack alone is a trick card.
      fi: Näistä kuvakorteista vain sotilas on tikkikortti.
  - id: six-among-royals
    trick: KS QH 6D KD
    answer: 6D
    note:
      en: The weakest trick card beats a whole royal family.
      fi: Heikoin tikkikortti voittaa koko kuningasperheen.
  - id: four-queens
    trick: QD QH QS QC
    answer: nobody
    note:
      en: Suits break ties only between cards that have power.
      fi: Maa ratkaisee vain sellaisten korttien välillä, joilla on voimaa.
  - id: the-eight-that-counts
    trick: 8D 8S 8C 8H
    answer: 8S
    note:
      en: Three eights are worthless, and the fourth is Rakki.
      fi: Kaseista kolme on arvottomia, ja neljäs on Rakki.
  - id: small-cards
    trick: 5C 8D 5S 6H
    answer: 6H
    note:
      en: The fives and this eight are worthless, but a six is not.
      fi: Vitoset ja tämä kasi ovat arvottomia, mutta kutonen on tikkikortti.
  - id: two-plain-kings
    trick: KS KD 5H
    answer: nobody
    note:
      en: By our ruling these kings are worthless, and leading does not help.
      fi: Tulkintamme mukaan nämä kuninkaat ovat arvottomia, eikä aloittamisesta ole apua.
  - id: all-in-clubs
    trick: 5C 8C QC
    answer: nobody
    note:
      en: Even the best suit gives a worthless card no power.
      fi: Paraskaan maa ei anna arvottomalle voimaa.
  - id: king-that-counts
    trick: QH KH 8H 5H
    answer: KH
    note:
      en: It looks as if nobody wins, but this king is Pore.
      fi: Näyttää siltä, ettei kukaan voita, mutta tämä kuningas on Pore.
