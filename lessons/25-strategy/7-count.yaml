id: strategy-count
title:
  en: Counting the cards
  fi: Korttien laskeminen
summary:
  en: Keep track of which trumps and trick cards are gone.
  fi: Muista, mitkä valtit ja tikkikortit ovat jo menneet.
cover: 9C AC 6D
steps:
  - id: three-trumps
    kind: best
    text:
      en: Keep track of the highest cards, **starting with the three trumps**. Which lead is sure to win the deal?
      fi: Pidä lukua ylimmistä korteista ja **aloita kolmesta valtista**. Mikä aloitus voittaa jaon varmasti?
    table: two
    hand: 9C 7C 5H
    tricks: [4, 3]
    gone: JC AD 6C JS KH 8S AH QD 8H 5S QS 8C 5D KD
    best: 9C
    note:
      en: With the trumps gone, the best nine is the top card. K♣ could still beat the seven.
      fi: Kun valtit ovat menneet, ristiysi on ylin jäljellä oleva kortti. Seiskan voisi yhä kaataa K♣.
  - id: five-more
    kind: best
    text:
      en: Keep track of **the sevens and K♣** too. Which lead is sure to win now?
      fi: Pidä lukua myös **seiskoista ja ristikuninkaasta**. Mikä aloitus on nyt varma?
    table: two
    hand: 7S 9C 5D
    tricks: [4, 4]
    gone: KC AD 6C JS 9H AH KH 6S 7C QD 8H 5S QS 8C 5H KD
    best: 7S
    note:
      en: Only the seven of clubs and K♣ beat it, and both are gone.
      fi: Sen voittavat vain ristiseiska ja K♣, ja molemmat ovat menneet.
  - id: down-to-the-aces
    kind: best
    text:
      en: After the trumps come **the four nines**. Which lead is sure to win?
      fi: Valttien jälkeen tulevat **neljä ysiä**. Mikä aloitus on varma?
    table: two
    hand: AC 7C 6D
    tricks: [4, 4]
    gone: JC 9S 9H 6C KH 8S 9C JS 9D QD 8H 5S QS 8C 5H KD
    best: AC
    note:
      en: You have seen all seven cards above that ace. But a reshuffle brings the discards back.
      fi: Kaikki seitsemän ylempää korttia on nähty. Sekoitus tuo kuitenkin poistopinon takaisin.
