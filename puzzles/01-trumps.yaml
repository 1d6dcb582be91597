id: trumps
title:
  en: Trumps
  fi: Valtit
summary:
  en: Three cards above the rest.
  fi: Kolme korttia ylitse muiden.
puzzles:
  - id: eight-over-ace
    trick: AC 8S
    answer: 8S
    note:
      en: This eight is Rakki, and no ace comes near it.
      fi: Tämä kasi on Rakki, eikä mikään ässä pärjää sille.
  - id: king-over-cur
    trick: KH 8S 9C
    answer: KH
    note:
      en: The game is named after the middle trump.
      fi: Peli on saanut nimensä keskimmäisestä valtista.
  - id: all-three-trumps
    trick: 8S KH JC
    answer: JC
    note:
      en: Each trump in turn beats the one before it.
      fi: Jokainen valtti voittaa vuorollaan edellisen.
  - id: wrong-black-jack
    trick: JS 8S AH
    answer: 8S
    note:
      en: Only the jack of clubs is a trump. The jack of spades is a modest trick card.
      fi: Vain ristisotilas on valtti. Patasotilas on vaatimaton tikkikortti.
  - id: four-kings
    trick: KC KS KD KH
    answer: KH
    note:
      en: Of four kings, only one has power in a plain trick.
      fi: Neljästä kuninkaasta vain yhdellä on valtaa tavallisessa tikissä.
  - id: jack-over-nines
    trick: 9C JC 9S
    answer: JC
    note:
      en: Nines beat the other three jacks, but not this one.
      fi: Ysit voittavat kolme muuta sotilasta, mutta eivät tätä.
  - id: wrong-black-eight
    trick: 8C KD 6H
    answer: 6H
    note:
      en: They look like Rakki and Pore, but both are in the wrong suit.
      fi: Ne muistuttavat Rakkia ja Poretta, mutta kumpikin on väärää maata.
