id: trumps
title:
  en: Trumps
  fi: Valtit
summary:
  en: Three cards above the rest.
  fi: Kolme korttia ylitse muiden.
rules: [trump-order, trumps-on-top]
puzzles:
  - id: eight-over-ace
    trick: AC 8S
    answer: 8S
    note:
      en: This is no ordinary eight. It is Rakki.
      fi: Tämä kasi on Rakki, eikä mikään ässä pärjää sille.
  - id: spitz-over-king
    trick: JC KH
    answer: JC
    note:
      en: Pore shares its name with the game, but Pystykorva is the top trump.
      fi: Poreella on sama nimi kuin pelillä, mutta korkein valtti on Pystykorva.
  - id: king-over-cur
    trick: KH 8S 9C
    answer: KH
    note:
      en: Pore is the middle trump, and only Pystykorva ranks above it.
      fi: Pore on keskimmäinen valtti, ja vain Pystykorva on sitä korkeampi.
  - id: all-three-trumps
    trick: 8S KH JC
    answer: JC
    note:
      en: Each trump in turn beats the one before it.
      fi: Jokainen valtti voittaa vuorollaan edellisen.
  - id: cur-over-best-nine
    trick: 9C 8S 9S
    answer: 8S
    note:
      en: The lowest trump is one step above the best trick card.
      fi: Matalin valtti on pykälän parasta tikkikorttia ylempänä.
  - id: wrong-black-jack
    trick: JS 8S AH
    answer: 8S
    note:
      en: Only the jack of clubs is a trump. The jack of spades is just a trick card.
      fi: Vain ristisotilas on valtti. Patasotilas on vaatimaton tikkikortti.
  - id: jack-over-nines
    trick: 9C JC 9S
    answer: JC
    note:
      en: Nines beat the other three jacks, but not this one.
      fi: Ysit voittavat kolme muuta sotilasta mutta eivät tätä.
  - id: four-kings
    trick: KC KS KD KH
    answer: KH
    note:
      en: When no seven is led, only one of the four kings has any power.
      fi: Kun seiskalla ei aloiteta, neljästä kuninkaasta vain yhdellä on voimaa.
  - id: wrong-red-king
    trick: KD 9H 8S QH
    answer: 8S
    note:
      en: The king of hearts is a trump, but this is the king of diamonds.
      fi: Herttakuningas on valtti, mutta tämä on ruutukuningas.
  - id: four-jacks
    trick: JS JH JC JD
    answer: JC
    note:
      en: Three of the jacks are trick cards, and the fourth is the top trump.
      fi: Sotilaista kolme on tikkikortteja, ja neljäs on korkein valtti.
  - id: wrong-black-eight
    trick: 8C KD 6H
    answer: 6H
    note:
      en: The eight and the king look like Rakki and Pore, but both are of the wrong suit.
      fi: Kasi ja kuningas muistuttavat Rakkia ja Poretta, mutta kumpikin on väärää maata.
