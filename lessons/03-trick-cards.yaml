id: trick-cards
title: {en: Trick cards and suits, fi: Tikkikortit ja maat}
summary:
  en: Why a nine beats an ace.
  fi: Miksi ysi voittaa ässän.
cover: 9C AH 6D
steps:
  - id: beat-the-ace
    kind: play
    text:
      en: You have no trump this time. Still, one of your cards beats this ace. Win the trick.
      fi: Nyt sinulla ei ole valttia. Silti yksi korteistasi voittaa tämän ässän. Voita tikki.
    trick: AS
    hand: KD 9H JD
    goal: win
    badges: false
    note:
      en: Of all the cards below the trumps, the nines are the highest.
      fi: Valttien jälkeen korkeimpia kortteja ovat ysit.
  - id: four-ranks
    kind: winner
    text:
      en: Below the trumps come the **trick cards**. They have four ranks, in the odd order shown here. Who wins?
      fi: Valttien jälkeen tulevat **tikkikortit**. Niiden järjestys on erikoinen, kuten tästä näet. Kuka voittaa?
    teaches: [rank-order]
    show:
      - {cards: 9D AD JD 6D, ranked: true}
    trick: AH 9H JH
    answer: 9H
  - id: ranks-in-order
    kind: order
    text:
      en: Pick the four ranks from the strongest to the weakest.
      fi: Valitse neljä arvoa vahvimmasta heikoimpaan.
    cards: JS 6S 9S AS
    note:
      en: The nine is at the top, and the six, an upside-down nine, is at the bottom.
      fi: Ysi on ylimpänä, ja kutonen eli ylösalaisin käännetty ysi on alimpana.
  - id: suits-break-ties
    kind: winner
    text:
      en: "When the rank is the same, the suit decides: **clubs, spades, hearts, diamonds**. Who wins?"
      fi: "Kun arvo on sama, maa ratkaisee: **risti, pata, hertta, ruutu**. Kuka voittaa?"
    teaches: [suit-order]
    show:
      - {cards: 6C 6S 6H 6D, ranked: true}
    trick: AH AD AS
    answer: AS
    note:
      en: Black beats red, and clubs beat them all.
      fi: Musta voittaa punaisen, ja risti on korkein.
  - id: rank-before-suit
    kind: winner
    text:
      en: Look at the rank first. The suit only breaks a tie. Who wins?
      fi: Katso ensin arvoa. Maa ratkaisee vain tasatilanteen. Kuka voittaa?
    trick: AC 9D 6C
    answer: 9D
  - id: just-enough
    kind: play
    text:
      en: You play last. Win with the **weakest** card that is enough, and save the rest.
      fi: Lyöt viimeisenä. Voita **heikoimmalla** riittävällä kortilla ja säästä muut.
    trick: JH
    hand: 9S JS 6C
    goal: win-cheaply
  - id: all-together
    kind: order
    text:
      en: Now you need trumps, ranks and suits together. Pick these from the strongest to the weakest.
      fi: Nyt tarvitset valtteja, arvoja ja maita yhtä aikaa. Valitse kortit vahvimmasta heikoimpaan.
    cards: AC 9H 8S 9C
    badges: false
