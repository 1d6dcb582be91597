id: sets
title:
  en: Sets
  fi: Kaksi samaa
summary:
  en: You must beat every card of a set. How the cards are matched up is our ruling.
  fi: Jokainen kortti on voitettava. Korttien vertailutapa on oma tulkintamme.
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
      en: 9♣ beats 9♠, and 9♥ beats 9♦, so both are beaten.
      fi: Ristiysi voittaa pataysin ja herttaysi ruutuysin, joten molemmat kaatuvat.
  - id: outer-aces
    trick: AC+AD AS+AH
    answer: AC+AD
    note:
      en: Both of the later aces beat A♦, but neither beats A♣.
      fi: Kumpikin myöhempi ässä voittaa ruutuässän, mutta ristiässää ei kumpikaan.
  - id: find-the-pairing
    trick: AC+AD QH+5C AS+9D
    answer: AS+9D
    note:
      en: The nine beats the best ace, which leaves A♠ to beat A♦.
      fi: Ysi voittaa parhaan ässän, jolloin pataässälle jää ruutuässä.
  - id: cur-with-a-passenger
    trick: 8S+8H 9C+9S KH+6D
    answer: KH+6D
    note:
      en: Pore beats Rakki, and the weakest six is enough for the other eight.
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
      en: The third player has a slightly higher ace and a slightly higher nine.
      fi: Kolmannen pelaajan ässä ja ysi ovat kumpikin niukasti korkeampia.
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
      en: The second and fourth players can each beat one jack, but by our ruling they cannot combine their cards.
      fi: Toinen ja neljäs pelaaja voittaisivat kumpikin yhden sotilaan, mutta tulkintamme mukaan kortteja ei lasketa yhteen.
  - id: beat-the-new-head
    trick: 5H+5D 6S+JH AD+6H 9D+6C
    answer: 9D+6C
    note:
      en: Once a set is beaten, the new cards are the ones to beat.
      fi: Kun johto vaihtuu, on voitettava uudet kortit.
