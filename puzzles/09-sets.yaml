id: sets
title:
  en: Sets
  fi: Kaksi samaa
summary:
  en: Beat every card, or none. How cards are matched up is our ruling.
  fi: Kaikki tai ei mitään. Korttien vertailutapa on oma tulkintamme.
rules: [set-beat-all, set-pairing, worthless-set]
puzzles:
  - id: pair-falls
    trick: 6H+6D AS+JD
    answer: AS+JD
    note:
      en: By our ruling, the answer does not have to be a pair.
      fi: Tulkintamme mukaan vastauksen korttien ei tarvitse olla samanarvoisia.
  - id: half-is-not-enough
    trick: 6C+6S JC+5H
    answer: 6C+6S
    note:
      en: Even Pystykorva can beat only one card.
      fi: Pystykorvakin voittaa vain yhden kortin.
  - id: sixes-over-queens
    trick: QC+QD 6D+6H
    answer: 6D+6H
    note:
      en: Any two trick cards beat a pair of queens.
      fi: Rouvaparin voittavat mitkä tahansa kaksi tikkikorttia.
  - id: fives-hold
    trick: 5S+5D 9C+QH
    answer: 5S+5D
    note:
      en: A queen cannot even beat a five, so by our ruling the fives score.
      fi: Rouva ei voita edes vitosta, joten tulkintamme mukaan vitoset tuovat tikit.
  - id: nines-against-nines
    trick: 9S+9D 9C+9H
    answer: 9C+9H
    note:
      en: "Club over spade and heart over diamond: both fall."
      fi: Risti voittaa padan ja hertta ruudun, joten molemmat kaatuvat.
  - id: outer-aces
    trick: AC+AD AS+AH
    answer: AC+AD
    note:
      en: Both beat the diamond, and neither beats the club.
      fi: Molemmat voittavat ruudun, mutta ristiä ei kumpikaan.
  - id: find-the-pairing
    trick: AC+AD QH+5C AS+9D
    answer: AS+9D
    note:
      en: Put the nine on the best ace, and the other ace falls too.
      fi: Kun ysi lyödään parhaan ässän päälle, toinenkin ässä kaatuu.
  - id: cur-with-a-passenger
    trick: 8S+8H 9C+9S KH+6D
    answer: KH+6D
    note:
      en: Pore takes Rakki, and the weakest six is enough for the other eight.
      fi: Pore vie Rakin, ja toiselle kasille riittää heikoin kutonen.
  - id: two-trumps-fall-short
    trick: JC+JD KH+8S
    answer: JC+JD
    note:
      en: Nothing beats Pystykorva, so the other jack is safe too.
      fi: Pystykorvaa ei voita mikään, joten koko pari on turvassa.
  - id: just-ahead-twice
    trick: JH+JD AS+9D AC+9H
    answer: AC+9H
    note:
      en: "Ace over ace and nine over nine: the third hand just beats both."
      fi: "Ässä voittaa ässän ja ysi ysin: kolmas käsi on kahdesti niukasti edellä."
  - id: only-the-lead-is-beaten
    trick: 6S+6D 9S+JH AC+AH
    answer: 9S+JH
    note:
      en: The aces would beat the sixes, but the sixes are no longer in front.
      fi: Ässät voittaisivat kutoset, mutta kutoset eivät enää johda.
  - id: no-teamwork
    trick: JH+JD 9C+5S QD+8C KH+QS
    answer: JH+JD
    note:
      en: The second and fourth hands can each beat one jack, but by our ruling hands cannot combine.
      fi: Toinen ja neljäs käsi voittaisivat kumpikin yhden sotilaan, mutta tulkintamme mukaan käsiä ei lasketa yhteen.
  - id: beat-the-new-head
    trick: 5H+5D 6S+JH AD+6H 9D+6C
    answer: 9D+6C
    note:
      en: Once a set is beaten, the new cards are the ones to beat.
      fi: Kun johto vaihtuu, on voitettava uudet kortit.
