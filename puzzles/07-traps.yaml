id: traps
title:
  en: Traps
  fi: Ansat
summary:
  en: The card that looks best seldom wins.
  fi: Näyttävin kortti voittaa harvoin.
rules: [rank-order, suit-order, trumps-on-top, plain-kings, seven-not-led, idle-feller, void-trick]
puzzles:
  - id: royal-flush
    trick: AH KH QH JH
    answer: KH
    badges: false
    note:
      en: In most games the ace wins, but this king is a trump.
      fi: Muissa peleissä ässä olisi näistä paras, mutta tämä kuningas on valtti.
  - id: spade-run
    trick: AS KS QS JS
    answer: AS
    badges: false
    note:
      en: In spades the ace does win, because the king is worthless and the jack is not a trump.
      fi: "Padoissa ässä todella voittaa: kuningas on arvoton ja sotilas tavallinen."
  - id: club-run
    trick: KC QC JC AC
    answer: JC
    badges: false
    note:
      en: The lowest picture card in clubs is the highest card in the pack.
      fi: Ristin pienin kuvakortti on koko pakan korkein kortti.
  - id: low-run
    trick: 5D 6D 7D 8D
    answer: 6D
    badges: false
    note:
      en: The seven and the eight look higher, but only the six has any power.
      fi: Seiska ja kasi näyttävät korkeammilta, mutta vain kutosella on voimaa.
  - id: spade-numbers
    trick: 6S 7S 8S 9S
    answer: 8S
    badges: false
    note:
      en: The seven came too late, and this eight is above any nine.
      fi: Seiska myöhästyi, ja tämä kasi on kaikkia ysejä korkeampi.
  - id: seven-starts-the-run
    trick: 7S 8S 9S JS
    answer: 7S
    badges: false
    note:
      en: The other three look stronger, but the seven was played first.
      fi: Muut kolme näyttävät vahvemmilta, mutta seiska lyötiin ensimmäisenä.
  - id: three-impostors
    trick: JS KD 8C
    answer: JS
    badges: false
    note:
      en: Each looks like a trump but has the wrong suit. Only the jack has any power.
      fi: Kaikki muistuttavat valttia mutta ovat väärää maata. Vain sotilaalla on voimaa.
  - id: all-grand-all-void
    trick: KC KS QC 7C
    answer: nobody
    badges: false
    note:
      en: Here are two kings, a queen and the best seven, but none of them has any power.
      fi: Tikissä on kaksi kuningasta, rouva ja paras seiska, mutta yhdelläkään ei ole voimaa.
  - id: weakest-of-the-18
    trick: 8H KC 7C 6D
    answer: 6D
    badges: false
    note:
      en: The weakest trick card beats both the best seven and K♣.
      fi: Heikoin tikkikortti voittaa sekä parhaan seiskan että seikankaatajan.
  - id: red-sevens-black-trumps
    trick: 7D 8S 7H KS
    answer: 7H
    badges: false
    note:
      en: Rakki and a black king look strong, but a seven was led.
      fi: Rakki ja musta kuningas näyttävät vahvoilta, mutta tikki aloitettiin seiskalla.
  - id: kings-before-the-seven
    trick: KC KS 8D 7H
    answer: nobody
    badges: false
    note:
      en: The seven comes last, so K♣ has nothing to fell.
      fi: Seiska tulee viimeisenä, joten K♣ ei kaada mitään.
