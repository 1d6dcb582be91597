id: family-braus
relative: braus
title:
  en: Learn Bräus
  fi: Opi Bräus
summary:
  en: In this game from Gotland, you beat the last card or pass, and each seven is a trick.
  fi: Gotlannin pelissä edellinen kortti voitetaan tai passataan, ja jokainen seiska on tikki.
cover: JC 8S KH
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Bräus** all 36 cards are dealt. Only Pore's 18 strong cards and the sevens can be played, and **the rest stay in your hand**. Cards are played one at a time, and nobody barks.
      fi: "**Bräusissä** jaetaan kaikki 36 korttia. Vain Poreen 18 vahvaa korttia ja seiskat voi lyödä, ja **muut jäävät käteen**. Kortit lyödään yksitellen, eikä kukaan hauku."
    show:
      - cards: JC 8S KH
        game: braus
        ranked: true
        label:
          en: 8♠ is above K♥
          fi: 8♠ on ylempi kuin K♥
      - cards: QH 10S KD 8C
        game: braus
        label:
          en: Cards like these are never played
          fi: Tällaisia ei lyödä koskaan
  - id: swap
    kind: relative
    game: braus
    text:
      en: Two of the top three have **changed places**. Who wins?
      fi: Kaksi huippukorttia on **vaihtanut paikkaa**. Kuka voittaa?
    trick: JD AH KH 8S
    answer: 8S
  - id: must-beat
    kind: relative
    game: braus
    text:
      en: You **must beat** the best card if you can, even your partner's. If you cannot, you **pass** and play nothing. Who wins?
      fi: Johtava kortti **on pakko voittaa**, jos voi, vaikka se olisi pelikaverin. Jos ei voi, **passataan** eikä lyödä mitään. Kuka voittaa?
    trick: AS pass 9D pass
    answer: 9D
    note:
      en: So the last card played always wins.
      fi: Viimeksi lyöty kortti voittaa siis aina.
  - id: no-lead
    kind: relative
    game: braus
    text:
      en: Somebody tries to **lead a queen**. Who wins?
      fi: Joku yrittää **aloittaa rouvalla**. Kuka voittaa?
    trick: QH 6D AC 9S
    answer: nobody
    note:
      en: If you have nothing to lead, the player on your left leads instead.
      fi: Jos et voi aloittaa millään, aloitus siirtyy vasemmalle.
  - id: sevens
    kind: quiz
    text:
      en: Before you lead, you **lay down your sevens**, and nobody plays to them. You hold 7♣, 7♥ and J♠. How many tricks do you have before J♠ is led?
      fi: Aloittaja **lyö ensin pöytään seiskansa**, eikä niihin vastata. Sinulla on 7♣, 7♥ ja J♠. Montako tikkiä saat, ennen kuin aloitat sotilaalla?
    options:
      - text:
          en: None
          fi: En yhtään
        why:
          en: A seven laid down is a trick by itself.
          fi: Pöytään lyöty seiska on yksinään tikki.
      - text:
          en: One
          fi: Yhden
        why:
          en: Each seven is a trick of its own.
          fi: Jokainen seiska on oma tikkinsä.
      - text:
          en: Two
          fi: Kaksi
        right: true
    note:
      en: By our ruling, sevens cannot be held back.
      fi: Oman tulkintamme mukaan seiskoja ei saa säästää.
  - id: outcome
    kind: quiz
    text:
      en: "**Six tricks** score a point, or two if they are the first six. Six points win. If the playable cards run out first, five tricks can be enough. Which card must your side then hold?"
      fi: "**Kuudesta tikistä** saa pisteen, kuudesta ensimmäisestä kaksi, ja pelin voittaa kuudella pisteellä. Jos lyötävät kortit loppuvat kesken, viisikin tikkiä voi riittää. Mikä kortti silloin tarvitaan?"
    options:
      - text:
          en: K♣, Pore's seven-feller
          fi: K♣, Poreen seikankaataja
        right: true
      - text:
          en: J♣, the top card
          fi: J♣, ylin kortti
        why:
          en: J♣ has been played by then. The card that you need is one that can never be played.
          fi: J♣ on silloin jo lyöty. Ratkaisevaa korttia ei voi lyödä lainkaan.
    note:
      en: K♣ is called the outcome card. Without it, nobody scores. Points are marked as strokes.
      fi: K♣ on ratkaisukortti. Ilman sitä kukaan ei saa pistettä. Pisteet merkitään viivoina.
