id: ranks
title:
  en: Nine, ace, jack, six
  fi: Ysi, ässä, sotilas, kutonen
summary:
  en: The odd order of the trick cards.
  fi: Tikkikorttien erikoinen järjestys.
rules: [rank-order]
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
      en: Aces come right after nines.
      fi: Ässää parempi tikkikortti on vain ysi.
  - id: jack-over-six
    trick: 6S QS JS
    answer: JS
    note:
      en: The queen is worthless.
      fi: Rouva on arvoton.
  - id: a-suit-of-diamonds
    trick: AD JD 6D 9D
    answer: 9D
    note:
      en: Here are all four ranks of trick card, in one suit.
      fi: Tässä ovat kaikki neljä tikkikorttien arvoa samaa maata.
  - id: nine-over-pictures
    trick: KS 9H QS JS
    answer: 9H
    note:
      en: An ordinary nine beats a king, a queen and a jack.
      fi: Kuningas, rouva ja sotilas häviävät kaikki tavalliselle ysille.
  - id: jack-over-royals
    trick: JH KD QC
    answer: JH
    note:
      en: Here the jack is the best picture card, not the worst.
      fi: Tässä sotilas on kuvakorteista paras eikä huonoin.
  - id: lowest-nine-best-ace
    trick: AC 9D JS
    answer: 9D
    note:
      en: The worst nine is still one step above the best ace.
      fi: Huonoinkin ysi voittaa parhaan ässän.
  - id: lowest-ace-best-jack
    trick: JS 6C AD
    answer: AD
    note:
      en: The jack of spades is the best plain jack, and still below every ace.
      fi: Patasotilas on paras tavallinen sotilas mutta silti kaikkia ässiä matalampi.
  - id: red-jack-black-sixes
    trick: 6C 6S QC JD
    answer: JD
    note:
      en: Good suits do not lift a six above a jack.
      fi: Hyväkään maa ei nosta kutosta sotilaan ohi.
  - id: one-nine-three-aces
    trick: AC AS 9H AH
    answer: 9H
    note:
      en: Different players' cards never add up, and each ace is lower than a nine.
      fi: Eri pelaajien kortteja ei lasketa yhteen, ja jokainen ässä on ysiä heikompi.
  - id: six-is-no-nine
    trick: 6C AH 6S JS
    answer: AH
    note:
      en: Sixes look like nines, but they are at the other end of the order.
      fi: Kutonen näyttää ysiltä mutta on järjestyksen toisessa päässä.
