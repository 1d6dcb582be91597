id: suits
title:
  en: Suits
  fi: Maat
summary:
  en: When the rank is the same.
  fi: Kun arvo on sama.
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
  - id: three-plain-jacks
    trick: JD JH JS
    answer: JS
    note:
      en: With the jack of clubs away as a trump, spades head the jacks.
      fi: Koska ristisotilas on valtti, tavallisista sotilaista korkein on pata.
  - id: four-sixes
    trick: 6H 6D 6S 6C
    answer: 6C
    note:
      en: Only the suits can separate these.
      fi: Näiden välillä ratkaisee vain maa.
  - id: suit-led-is-nothing
    trick: AD 6D AS JD
    answer: AS
    note:
      en: Three diamonds, but the suit led has no privilege.
      fi: Ruutuja on kolme, mutta aloitusmaalla ei ole etuoikeutta.
  - id: rank-then-suit
    trick: AC 9D 9H AS
    answer: 9H
    note:
      en: First find the best rank, then the best suit in it.
      fi: Etsi ensin paras arvo ja sitten sen paras maa.
