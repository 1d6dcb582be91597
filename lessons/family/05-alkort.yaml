id: family-alkort
relative: alkort
title:
  en: Learn Alkort
  fi: Opi Alkort
summary:
  en: In this old Icelandic game, you hold nine cards, and the top cards are different.
  fi: Vanhassa islantilaisessa pelissä kädessä on yhdeksän korttia, ja huippukortit ovat toiset.
cover: KD 2H 4C
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Alkort** four play in pairs, with nine cards each, and nobody draws. Cards are played one at a time, and five tricks win. Of Pore's trumps, **only 8♠** is still near the top.
      fi: "**Alkortissa** pelataan pareittain yhdeksän kortin käsillä, eikä kortteja nosteta. Kortit lyödään yksitellen, ja viisi tikkiä voittaa. Poreen valteista **vain 8♠** on yhä huipulla."
    show:
      - cards: KD 2H 4C 8S 9H 9D
        game: alkort
        ranked: true
        label:
          en: The top six
          fi: Kuusi ylintä
      - cards: AS JC 6H 8D
        game: alkort
        ranked: true
        label:
          en: Then aces, jacks, sixes and eights
          fi: Sitten ässät, sotilaat, kutoset ja kasit
  - id: new-top
    kind: relative
    game: alkort
    text:
      en: "**Forget Pore's trumps.** Who wins?"
      fi: "**Unohda Poreen valtit.** Kuka voittaa?"
    trick: JC KH KD 2H
    answer: KD
    note:
      en: J♣ is just a jack, and K♥ is worthless.
      fi: J♣ on tavallinen sotilas, ja K♥ on arvoton.
  - id: equals
    kind: relative
    game: alkort
    text:
      en: "**The suit does not matter.** If two cards are equal, the one played first wins. Who wins?"
      fi: "**Mailla ei ole järjestystä.** Samanarvoisista voittaa aiempi. Kuka voittaa?"
    trick: 6C AD AC JH
    answer: AD
  - id: seven
    kind: relative
    game: alkort
    text:
      en: "**Nothing beats a led seven**, but you may not lead one to the first trick. This is a later trick. Who wins?"
      fi: "**Aloitusseiskaa ei voita mikään**, mutta ensimmäistä tikkiä sillä ei saa aloittaa. Tämä on myöhempi tikki. Kuka voittaa?"
    trick: 7H KD 7C KC
    answer: 7H
  - id: rubbish
    kind: relative
    game: alkort
    text:
      en: Among worthless cards the lead wins, but **a two beats a king, and a two or three beats a queen**. By our ruling, a card need only beat the best so far. Who wins?
      fi: Arvottomista voittaa aloitus, mutta **kakkonen vie kuninkaan ja kakkonen tai kolmonen rouvan**. Oman tulkintamme mukaan korttia verrataan vain johtavaan korttiin. Kuka voittaa?
    trick: QS KC 3D 2S
    answer: 3D
  - id: muk
    kind: quiz
    text:
      en: A hopeless hand may be swapped for the stock, and partners show each other their best card. A deal usually scores 1 point. But your side takes **the first five tricks**. What now?
      fi: Toivottoman käden saa vaihtaa pakkaan, ja pelikaverit näyttävät toisilleen parhaan korttinsa. Jaosta saa pisteen. Joukkueesi vie kuitenkin **viisi ensimmäistä tikkiä**. Mitä nyt?
    options:
      - text:
          en: We stop, and score 2
          fi: Lopetamme ja saamme 2 pistettä
        why:
          en: That is how Pore works. Here you score a point for each trick that you take in a row.
          fi: Niin tehdään Poreessa. Tässä jokaisesta peräkkäin voitetusta tikistä saa pisteen.
      - text:
          en: We play on until we lose a trick
          fi: Jatkamme, kunnes häviämme tikin
        right: true
    note:
      en: This is called a múk, and scores 5 to 9 points. By our ruling, a game lasts eight deals.
      fi: Tämä on múk, ja siitä saa 5–9 pistettä. Oman tulkintamme mukaan pelissä on kahdeksan jakoa.
