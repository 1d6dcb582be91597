id: trumps
title: {en: The three trumps, fi: Kolme valttia}
summary:
  en: The top three cards are two dogs and a king.
  fi: Kolme ylintä korttia ovat Pystykorva, Pore ja Rakki.
cover: JC KH 8S
steps:
  - id: trump-the-ace
    kind: play
    text:
      en: A card with a name is a **trump**, and beats any ordinary card. The arrow marks the card **in front**, the best so far. Win this trick.
      fi: Kortti, jolla on nimi, on **valtti** ja voittaa tavalliset kortit. Nuoli näyttää, mikä kortti on **johdossa**. Voita tämä tikki.
    teaches: [trumps-on-top]
    trick: AC
    hand: KS 8S QC
    goal: win
  - id: meet-them
    kind: winner
    text:
      en: There is no trump suit, just three top cards, the **trumps**. **Pystykorva** (a spitz dog) beats **Pore** (a bubble), and Pore beats **Rakki** (a mutt). Two were played here. Pick the winner.
      fi: Valttimaata ei ole, on vain kolme valttikorttia. **Pystykorva** voittaa **Poreen**, ja Pore voittaa **Rakin**. Tähän tikkiin niistä on lyöty kaksi. Valitse voittaja.
    teaches: [trump-order]
    show:
      - {cards: JC KH 8S, ranked: true}
    trick: 8S KH
    answer: KH
  - id: spot-them
    kind: sort
    text:
      en: Only J♣, K♥ and 8♠ are trumps. The other jacks, kings and eights are not. Where does this card go?
      fi: Vain J♣, K♥ ja 8♠ ovat valtteja. Muut sotilaat, kuninkaat ja kasit eivät ole. Minne tämä kortti kuuluu?
    cards: 8S KD JC 8C
    into: [trump, other]
  - id: in-order
    kind: order
    text:
      en: Now from memory. Pick the trumps from the strongest to the weakest.
      fi: Nyt ulkomuistista. Valitse valtit vahvimmasta heikoimpaan.
    cards: KH 8S JC
    note:
      en: The highest and the lowest are dogs, and the king is between them.
      fi: Ylin ja alin ovat koiria, ja niiden välissä on kuningas.
