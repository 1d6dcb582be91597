id: ranks
title:
  en: Nine, ace, jack, six
  fi: Ysi, ässä, sotilas, kutonen
summary:
  en: The odd order of the trick cards.
  fi: Tikkikorttien erikoinen järjestys.
puzzles:
  - id: nine-over-ace
    trick: AS 9S
    answer: 9S
    note:
      en: The nine is the best trick card.
      fi: Ysi on paras tikkikortti.
  - id: ace-over-jack
    trick: AH JH 6H
    answer: AH
    note:
      en: Aces are second only to nines.
      fi: Ässää parempi tikkikortti on vain ysi.
  - id: jack-over-six
    trick: 6S QS JS
    answer: JS
    note:
      en: The queen does not come into it at all.
      fi: Rouvalla ei ole tähän mitään sanomista.
  - id: a-suit-of-diamonds
    trick: AD JD 6D 9D
    answer: 9D
    note:
      en: All four ranks of trick card, in one suit.
      fi: Kaikki neljä tikkikorttien arvoa samassa maassa.
  - id: lowest-nine-best-ace
    trick: AC 9D JS
    answer: 9D
    note:
      en: The worst nine is still one step above the best ace.
      fi: Huonoinkin ysi on askelen parasta ässää korkeampi.
  - id: lowest-ace-best-jack
    trick: JS 6C AD
    answer: AD
    note:
      en: The jack of spades is the best plain jack, and still below every ace.
      fi: Patasotilas on paras tavallinen sotilas, mutta silti kaikkia ässiä matalampi.
  - id: red-jack-black-sixes
    trick: 6C 6S QC JD
    answer: JD
    note:
      en: Good suits do not lift a six above a jack.
      fi: Hyväkään maa ei nosta kutosta sotilaan ohi.
