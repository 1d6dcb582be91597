id: family-alkort
relative: alkort
title:
  en: Learn Alkort
  fi: Opi Alkort
summary:
  en: "Iceland's old game: nine cards each, and six new cards on top."
  fi: "Islannin vanha peli: yhdeksän kortin käsi ja kuusi uutta huippukorttia."
cover: KD 2H 4C
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Alkort** two pairs get nine cards each, and nobody draws. Cards are played singly, and five tricks win. Of Pore's trumps, **only 8♠** is still near the top.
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
      en: "**Suits do not rank.** Of equal cards, the earlier wins. Who wins?"
      fi: "**Mailla ei ole järjestystä.** Samanarvoisista voittaa aiempi. Kuka voittaa?"
    trick: 6C AD AC JH
    answer: AD
  - id: seven
    kind: relative
    game: alkort
    text:
      en: "**Nothing beats a led seven**, but it may not open a deal. This is a later trick. Who wins?"
      fi: "**Aloitusseiskaa ei voita mikään**, mutta jakoa sillä ei saa avata. Tämä on myöhempi tikki. Kuka voittaa?"
    trick: 7H KD 7C KC
    answer: 7H
  - id: rubbish
    kind: relative
    game: alkort
    text:
      en: If all are worthless the lead wins, but **a two takes a king, and a two or a three takes a queen**. By our ruling, each card need only beat the one in front. Who wins?
      fi: Arvottomista voittaa aloitus, mutta **kakkonen vie kuninkaan ja kakkonen tai kolmonen rouvan**. Oman tulkintamme mukaan korttia verrataan vain johtavaan korttiin. Kuka voittaa?
    trick: QS KC 3D 2S
    answer: 3D
  - id: muk
    kind: quiz
    text:
      en: A hopeless hand may be exchanged for the stock, and partners show each other their best card. A deal is worth 1. But your side takes **the first five tricks**. What now?
      fi: Toivottoman käden saa vaihtaa pakkaan, ja pelikaverit näyttävät toisilleen parhaan korttinsa. Jaosta saa pisteen. Joukkueesi vie kuitenkin **viisi ensimmäistä tikkiä**. Mitä nyt?
    options:
      - text:
          en: We stop, and score 2
          fi: Lopetamme ja saamme 2 pistettä
        why:
          en: That is Pore's way. Here the run is worth a point for each trick.
          fi: Niin tehdään Poreessa. Tässä putken jokainen tikki on pisteen arvoinen.
      - text:
          en: We play on until we lose a trick
          fi: Jatkamme, kunnes häviämme tikin
        right: true
    note:
      en: This is a múk, worth 5 to 9 points. By our ruling, a game is eight deals.
      fi: Tämä on múk, ja siitä saa 5–9 pistettä. Oman tulkintamme mukaan pelissä on kahdeksan jakoa.
