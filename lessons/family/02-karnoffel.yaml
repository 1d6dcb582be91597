id: family-karnoffel
relative: karnoffel
title:
  en: Learn Karnöffel
  fi: Opi Karnöffel
summary:
  en: "The oldest of the family: one chosen suit, with a Devil, a Pope and a Kaiser."
  fi: "Suvun vanhin: yksi valittu maa, jossa ovat paholainen, paavi ja keisari."
cover: JH 7C 6D
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Karnöffel** was recorded in 1426; its rules are a modern reconstruction. It has German suits, and each card's corner shows the French one. One **chosen suit** has special cards."
      fi: "**Karnöffel** mainitaan vuonna 1426, mutta säännöt on koottu nykyaikana. Maat ovat saksalaiset, ja tutun vastineen näet kortin kulmasta. Yhdessä **valitussa maassa** on erikoiskortteja."
    show:
      - cards: JH 7H 6H 2H
        game: karnoffel
        chosen: H
        ranked: true
        label:
          en: With hearts chosen, and the Devil led
          fi: Hertta on valittu, ja paholainen aloittaa
      - cards: KC QS JD 10C
        game: karnoffel
        chosen: H
        label:
          en: King, Ober, Unter and Banner
          fi: Kuningas, Ober, Unter ja Banner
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
      en: "The chosen **3 loses to a king**, the 4 to a queen too, and the 5 even to a jack: by our ruling, to those of the suit led. Who wins?"
      fi: Valitun maan **kolmonen häviää kuninkaalle**, nelonen myös rouvalle ja vitonen sotilaallekin. Oman tulkintamme mukaan kuvakortin on oltava aloitusmaata. Kuka voittaa?
    trick: QD 3H KD 4H
    answer: KD
  - id: devil
    kind: relative
    game: karnoffel
    chosen: C
    text:
      en: "Now clubs (acorns) are chosen. Their seven is the **Devil**. It recalls Pore's sevens, and is strong **only when led**: then just the Karnöffel beats it. Who wins?"
      fi: Nyt valittu maa on risti eli terho. Sen seiska on **paholainen**. Se muistuttaa Poreen seiskoja ja on vahva **vain aloituskorttina**. Silloin sen voittaa vain Karnöffel. Kuka voittaa?
    trick: 7C 6C 2C KC
    answer: 7C
  - id: choosing
    kind: quiz
    text:
      en: Four play in pairs, with five cards each. The first is dealt face up, and **the lowest names the chosen suit**. They are K♠, 4♦, 9♥ and 4♣, in that order. Which suit is chosen?
      fi: Neljä pelaa pareittain viiden kortin käsillä. Ensimmäinen kortti jaetaan näkyviin, ja **pienin määrää valitun maan**. Kortit ovat järjestyksessä K♠, 4♦, 9♥ ja 4♣. Mikä maa valitaan?
    options:
      - text:
          en: Clubs (acorns)
          fi: Risti eli terho
        why:
          en: Of equal cards, the one dealt first counts.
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
      en: Nobody draws, and three tricks win the deal. By our ruling, five deals win the game.
      fi: Kortteja ei nosteta, ja jaon voittaa kolmella tikillä. Oman tulkintamme mukaan pelin voittaa viidellä jaolla.
