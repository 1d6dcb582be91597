id: pack
part:
  en: Ten minutes to your first game
  fi: Kymmenessä minuutissa peliin
title: {en: The pack, fi: Pakka}
summary:
  en: The pack has 36 cards. You hold three, and may play any of them.
  fi: Pakassa on 36 korttia ja kädessä kolme. Saat lyödä minkä tahansa.
cover: AH 9S 5D
steps:
  - id: any-card
    kind: play
    text:
      en: Everyone plays one card, and together they make a **trick**. You **never have to follow suit**. One of your cards beats this king. Win the trick.
      fi: Jokainen lyö yhden kortin, ja niistä syntyy **tikki**. **Maata ei tarvitse tunnustaa.** Yksi korteistasi voittaa tämän kuninkaan. Voita tikki.
    teaches: [free-play]
    trick: KS
    hand: QS 6D 5S
    goal: win
    badges: false
    note:
      en: A six beats a king, and a diamond may follow a spade.
      fi: Kutonen voittaa kuninkaan, ja padan päälle saa lyödä ruutua.
  - id: a-trick
    kind: winner
    text:
      en: Playing first is called **leading**. The strongest card wins, but in Pore it is seldom the one you expect. Who wins here?
      fi: Ensimmäisenä lyövä **aloittaa** tikin. Vahvin kortti voittaa, mutta Poreessa se on harvoin se, jota luulisit. Kuka voittaa tämän?
    teaches: [highest-wins]
    trick: KD QS 6H
    answer: 6H
    badges: false
  - id: left-out
    kind: explain
    text:
      en: To play Pore (say PO-reh) at home, take an ordinary pack and **leave out the 10, 4, 3 and 2**. That leaves 36 cards, nine in each suit.
      fi: Kun pelaat Poretta kotona, ota tavallinen pakka ja **jätä pois kympit, neloset, kolmoset ja kakkoset**. Jäljelle jää 36 korttia, yhdeksän kutakin maata.
    teaches: [pack]
    show:
      - {cards: AD KD QD JD}
      - {cards: 9D 8D 7D 6D 5D}
    badges: false
