id: suits
title:
  en: Suits
  fi: Maat
summary:
  en: When the rank is the same, the suit decides.
  fi: Kun arvo on sama, maa ratkaisee.
rules: [suit-order]
puzzles:
  - id: clubs-over-spades
    trick: 9S 9C
    answer: 9C
    note:
      en: Clubs are highest here, unlike in bridge.
      fi: Risti on tässä pelissä korkein maa, toisin kuin bridgessä.
  - id: hearts-over-diamonds
    trick: AH AD
    answer: AH
    note:
      en: Diamonds are the lowest suit.
      fi: Ruutu on matalin maa.
  - id: black-over-red
    trick: 6H 6S QD
    answer: 6S
    note:
      en: Among trick cards of one rank, black beats red.
      fi: Samanarvoisista tikkikorteista musta voittaa punaisen.
  - id: three-plain-jacks
    trick: JD JH JS
    answer: JS
    note:
      en: J♣ is a trump, so J♠ is the best of the ordinary jacks.
      fi: Koska ristisotilas on valtti, tavallisista sotilaista korkein on pata.
  - id: four-sixes
    trick: 6H 6D 6S 6C
    answer: 6C
    note:
      en: These all have the same rank, so the suit decides.
      fi: Näiden välillä ratkaisee vain maa.
  - id: four-aces
    trick: AS AC AH AD
    answer: AC
    note:
      en: The ace of spades only looks the best.
      fi: Pataässä vain näyttää komeimmalta.
  - id: suit-led-is-nothing
    trick: AD 6D AS JD
    answer: AS
    note:
      en: Three of the cards are diamonds, but the suit that was led does not matter.
      fi: Ruutuja on kolme, mutta aloitusmaalla ei ole väliä.
  - id: clubs-are-no-trumps
    trick: QC 6C JH 5C
    answer: JH
    note:
      en: Clubs are the best suit, but not a trump suit.
      fi: Risti on paras maa mutta ei valttimaa.
  - id: two-ties
    trick: 9S 6C 9H 6D
    answer: 9S
    note:
      en: There are two ties here, and only the one between the nines matters.
      fi: Tasatilanteita on kaksi, mutta vain ysien välinen ratkaisee.
  - id: rank-then-suit
    trick: AC 9D 9H AS
    answer: 9H
    note:
      en: First find the best rank, then the best suit in it.
      fi: Etsi ensin paras arvo ja sitten sen paras maa.
