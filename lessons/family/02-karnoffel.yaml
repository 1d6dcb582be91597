id: family-karnoffel
relative: karnoffel
title:
  en: Learn Karnöffel
  fi: Opi Karnöffel
summary:
  en: In the family's oldest game, one suit has a Devil, a Pope and a Kaiser.
  fi: Suvun vanhimmassa pelissä yhdessä maassa on paholainen, paavi ja keisari.
cover: JH 7C 6D
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Karnöffel** was recorded in 1426, but its rules are a modern reconstruction. The cards have German suits, with the familiar suit in the corner. One **chosen suit** has special cards."
      fi: "**Karnöffel** mainitaan vuonna 1426, mutta säännöt on koottu nykyaikana. Maat ovat saksalaiset, ja tutun vastineen näet kortin kulmasta. Yhdessä **valitussa maassa** on erikoiskortteja."
    show:
      - cards: JH 7H 6H 2H
        game: karnoffel
        chosen: H
        ranked: true
        label:
          en: Hearts are chosen. The seven must be led.
          fi: Hertta on valittu. Seiskalla on aloitettava.
      - cards: KC QS JD 10C
        game: karnoffel
        chosen: H
        label:
          en: King, Ober (queen), Unter (jack) and Banner
          fi: Kuningas, Ober (rouva), Unter (sotilas) ja lippu
  - id: suit-led
    kind: relative
    game: karnoffel
    chosen: H
    text:
      en: You need not follow suit, but **the highest card of the suit led** wins, unless a special card beats it. The chosen K, Q, 10, 9 and 8 are not special. Who wins?
      fi: Maata ei tarvitse tunnustaa, mutta **aloitusmaan ylin kortti** voittaa, ellei erikoiskortti voita sitä. Valitun maan K, Q, 10, 9 ja 8 eivät ole erikoiskortteja. Kuka voittaa?
    trick: 9S KC QS 10H
    answer: QS
  - id: pope
    kind: relative
    game: karnoffel
    chosen: H
    text:
      en: The chosen jack is the **Karnöffel**, the six the **Pope** and the two the **Kaiser**. In that order, they beat any king. Who wins?
      fi: Valitun maan sotilas on **Karnöffel**, kutonen **paavi** ja kakkonen **keisari**. Ne ovat tässä järjestyksessä kaikkien kuninkaiden yläpuolella. Kuka voittaa?
    trick: KD 2H 6H 9D
    answer: 6H
  - id: half-trumps
    kind: relative
    game: karnoffel
    chosen: H
    text:
      en: The chosen **3 loses to a king**, the 4 also to a queen, and the 5 even to a jack. By our ruling, that card must be of the suit led. Who wins?
      fi: Valitun maan **kolmonen häviää kuninkaalle**, nelonen myös rouvalle ja vitonen sotilaallekin. Oman tulkintamme mukaan kuvakortin on oltava aloitusmaata. Kuka voittaa?
    trick: QD 3H KD 4H
    answer: KD
  - id: devil
    kind: relative
    game: karnoffel
    chosen: C
    text:
      en: Now clubs (acorns) are chosen. Their seven is the **Devil**. Like Pore's sevens, it is strong **only when led**. Then only the Karnöffel beats it. Who wins?
      fi: Nyt valittu maa on risti eli terho. Sen seiska on **paholainen**. Se muistuttaa Poreen seiskoja ja on vahva **vain aloituskorttina**. Silloin sen voittaa vain Karnöffel. Kuka voittaa?
    trick: 7C 6C 2C KC
    answer: 7C
  - id: choosing
    kind: quiz
    text:
      en: Four play in pairs, with five cards each. Everyone's first card is face up, and **the lowest decides the chosen suit**. Here K♠, 4♦, 9♥ and 4♣ are dealt. Which suit is chosen?
      fi: Neljä pelaa pareittain viiden kortin käsillä. Ensimmäinen kortti jaetaan näkyviin, ja **pienin määrää valitun maan**. Kortit ovat järjestyksessä K♠, 4♦, 9♥ ja 4♣. Mikä maa valitaan?
    options:
      - text:
          en: Clubs (acorns)
          fi: Risti eli terho
        why:
          en: If the lowest cards are equal, the one dealt first decides.
          fi: Samanarvoisista ratkaisee ensin jaettu.
      - text:
          en: Spades (leaves)
          fi: Pata eli lehti
        why:
          en: The king is the highest of these, not the lowest.
          fi: Kuningas on näistä suurin eikä pienin.
      - text:
          en: Diamonds (bells)
          fi: Ruutu eli kulkunen
        right: true
    note:
      en: Nobody draws cards, and three tricks win the deal. By our ruling, you win the game by winning five deals.
      fi: Kortteja ei nosteta, ja jaon voittaa kolmella tikillä. Oman tulkintamme mukaan pelin voittaa viidellä jaolla.
