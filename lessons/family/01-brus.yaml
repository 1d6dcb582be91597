id: family-brus
relative: brus
title:
  en: Learn Danish Brus
  fi: Opi Tanskan Brus
summary:
  en: "Pore's closest relative: no void tricks, and risking in place of barking."
  fi: "Poreen lähin sukulainen: tyhjiä tikkejä ei ole, ja haukkumisen sijaan riskeerataan."
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Danish Brus** has Pore's pack, the same 18 strong cards in order, and hands of three. Five tricks win a deal. But here **the dealer leads** first."
      fi: "**Tanskan Brusissa** on Poreen pakka, samat 18 arvokorttia samassa järjestyksessä ja kolmen kortin käsi. Jaon voittaa viidellä tikillä. Ensimmäisen tikin kuitenkin **aloittaa jakaja**."
    show:
      - cards: JC KH 8S
        game: brus
        ranked: true
        label:
          en: The top three (honours)
          fi: Kolme ylintä korttia
      - cards: 9C AC JS 6C
        game: brus
        ranked: true
        label:
          en: Then nines, aces, jacks and sixes
          fi: Sitten ysit, ässät, sotilaat ja kutoset
  - id: lead-keeps
    kind: relative
    game: brus
    text:
      en: No trick is void. If none of the 18 is played, **the lead keeps it**. Who wins?
      fi: Tyhjiä tikkejä ei ole. Jos tikkiin ei tule yhtään arvokorttia, **aloittaja pitää sen**. Kuka voittaa?
    trick: 5H QC KD 8C
    answer: 5H
    note:
      en: So even a worthless lead forces the others to spend a card.
      fi: Arvotonkin aloitus pakottaa siis muut käyttämään hyvän kortin.
  - id: black-kings
    kind: relative
    game: brus
    text:
      en: K♣ fells a led seven, as in Pore. But **K♠ beats that K♣** at any later turn. Who wins?
      fi: K♣ kaataa aloitusseiskan kuten Poreessa. Sen jälkeen lyöty **K♠ voittaa kuitenkin ristikuninkaan**. Kuka voittaa?
    trick: 7H KC 9D KS
    answer: KS
    note:
      en: In Pore this needs the king chain. Here it is the normal rule.
      fi: Poreessa tähän tarvitaan kuningasketju. Täällä se on perussääntö.
  - id: smacked
    kind: relative
    game: brus
    text:
      en: With K♥ or 8♠ you may say **“I risk it”**. Win the trick and you score 1; if an opponent beats you, they do. Who wins?
      fi: Kun lyöt kortin K♥ tai 8♠, saat **riskeerata**. Jos voitat tikin, saat pisteen. Jos vastustaja voittaa korttisi, piste on hänen. Kuka voittaa?
    trick: 8S! KH! JC 5D
    answer: JC
  - id: real-risk
    kind: quiz
    text:
      en: "A risk must be real: a higher honour must be **neither played nor in your hand**. You play K♥. When may you risk it?"
      fi: "Riskin on oltava todellinen: jokin ylempi kortti **ei saa olla pelattu eikä omassa kädessä**. Lyöt herttakuninkaan. Milloin saat riskeerata?"
    options:
      - text:
          en: I play last, and J♣ is unseen
          fi: Lyön viimeisenä, eikä J♣ ole näkynyt
        why:
          en: The last player runs no risk, and may never call one.
          fi: Viimeisenä lyövällä ei ole riskiä, joten hän ei saa riskeerata.
      - text:
          en: I lead, and J♣ is unseen
          fi: Aloitan, eikä J♣ ole näkynyt
        right: true
      - text:
          en: I lead, and hold J♣ too
          fi: Aloitan, ja J♣ on kädessäni
        why:
          en: Only J♣ is higher, and nobody else can play it.
          fi: Vain J♣ on ylempi, eikä kukaan muu voi lyödä sitä.
    note:
      en: By our ruling, the card must also go in front when it is played.
      fi: Oman tulkintamme mukaan kortin on myös noustava tikin johtoon.
  - id: sticks
    kind: quiz
    text:
      en: Each side starts with **12 sticks**, and discards one for each point. A deal is worth 1, or 2 for taking the first five tricks. Who wins the game?
      fi: Kummallakin joukkueella on aluksi **12 tikkua**, ja joka pisteestä pannaan yksi pois. Jaosta saa pisteen, viidestä ensimmäisestä tikistä kaksi. Kuka voittaa pelin?
    options:
      - text:
          en: The first side with no sticks
          fi: Se, jolta tikut loppuvat ensin
        right: true
      - text:
          en: The side with more sticks
          fi: Se, jolla on enemmän tikkuja
        why:
          en: Points take sticks away, like Pore's counters.
          fi: Pisteet vähentävät tikkuja kuten Poreen pelimerkkejä.
    note:
      en: The losers pay for each stick that they have left.
      fi: Häviäjät maksavat jokaisesta jäljelle jääneestä tikusta.
