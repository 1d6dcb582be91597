id: pack
part:
  en: Ten minutes to your first game
  fi: Kymmenessä minuutissa peliin
title: {en: The pack, fi: Pakka}
summary:
  en: 36 cards, three in your hand, and play what you like.
  fi: Pakassa 36 korttia, kädessä kolme. Lyö mitä haluat.
cover: AH 9S 5D
steps:
  - id: left-out
    kind: sort
    text:
      en: Pore (say PO-reh) uses an ordinary pack **without the 10, 4, 3 and 2**. Where does this card go?
      fi: Poretta pelataan tavallisella pakalla **ilman kymppejä, nelosia, kolmosia ja kakkosia**. Minne tämä kortti kuuluu?
    teaches: [pack]
    cards: AS 10H 5C 3D
    into: [in-pack, not-in-pack]
    note:
      en: That leaves 36 cards, nine in each suit.
      fi: Jäljelle jää 36 korttia, yhdeksän kutakin maata.
  - id: a-trick
    kind: explain
    text:
      en: You hold three cards. Everyone plays one, and together they make a **trick**. Playing first is called **leading**. The strongest card wins, but in Pore it is seldom the one you expect.
      fi: Kädessäsi on kolme korttia. Jokainen lyö yhden, ja niistä syntyy **tikki**. Ensimmäisenä lyövä **aloittaa** tikin. Vahvin kortti voittaa, mutta Poreessa se on harvoin se, jota luulisit.
    teaches: [highest-wins]
    trick: KD QS 6H
    badges: false
  - id: any-card
    kind: play
    text:
      en: Your turn. You **never have to follow suit**. You just saw a six beat a king, so win this trick.
      fi: Sinun vuorosi. **Maata ei tarvitse tunnustaa.** Näit juuri, että kutonen voittaa kuninkaan. Voita tämä tikki.
    teaches: [free-play]
    trick: KS
    hand: QS 6D 5S
    goal: win
    badges: false
    note:
      en: Spades were led, and your diamond won. Next, the three strongest cards.
      fi: Tikki aloitettiin padalla, ja ruutusi voitti. Seuraavaksi kolme vahvinta korttia.
