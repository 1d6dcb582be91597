id: family-treikort
relative: treikort
title:
  en: Learn Treikort
  fi: Opi Treikort
summary:
  en: Three players, no teams, and the best becomes Pope.
  fi: Kolme pelaa kukin itselleen, ja parhaasta tulee paavi.
cover: QC 2S KD
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Treikort** three play alone, with nine cards each and no stock. Cards are played singly, and **every trick counts**. It is Alkort's order, with two more cards on top.
      fi: "**Treikortissa** kolme pelaa kukin itselleen yhdeksän kortin käsillä ilman pakkaa. Kortit lyödään yksitellen, ja **jokainen tikki lasketaan**. Järjestys on Alkortin, mutta huipulla on kaksi korttia lisää."
    show:
      - cards: QC 2S KD 2H 4C 8S
        game: treikort
        ranked: true
        label:
          en: The top six
          fi: Kuusi ylintä
      - cards: 9H 9D AS JC 6H 8D
        game: treikort
        ranked: true
        label:
          en: Red nines, aces, jacks, sixes, eights
          fi: Punaiset ysit, ässät, sotilaat, kutoset, kasit
  - id: queen
    kind: relative
    game: treikort
    text:
      en: One of Pore's **worthless cards** is the best here. Who wins?
      fi: Yksi Poreen **arvottomista korteista** on tässä paras. Kuka voittaa?
    trick: 8S QC KD
    answer: QC
  - id: equals
    kind: relative
    game: treikort
    text:
      en: Suits do not rank, so **the earlier card wins a tie**. A seven that was not led beats nothing. Who wins?
      fi: Mailla ei ole järjestystä, joten **samanarvoisista voittaa aiempi**. Muu kuin aloitusseiska ei voita mitään. Kuka voittaa?
    trick: JD 7C JS
    answer: JD
    note:
      en: By our ruling, nobody has to follow suit.
      fi: Oman tulkintamme mukaan maata ei tarvitse tunnustaa.
  - id: seven
    kind: relative
    game: treikort
    text:
      en: Once you have won a trick you may lead a seven, and **nothing beats it**. Who wins?
      fi: Kun olet voittanut tikin, saat aloittaa seiskalla, eikä **sitä voita mikään**. Kuka voittaa?
    trick: 7H QC 7C
    answer: 7H
  - id: pope
    kind: quiz
    text:
      en: Take **13 tricks in three deals**, and you become **Pope**. The opponents must then pay before a deal. With what?
      fi: Kun saat **kolmessa jaossa 13 tikkiä**, sinusta tulee **paavi**. Vastustajien on silloin maksettava sinulle jaon alussa. Millä?
    options:
      - text:
          en: A trick each
          fi: Kumpikin yhdellä tikillä
        why:
          en: Tricks must still be won. They pay with cards.
          fi: Tikit on yhä voitettava itse. Maksu suoritetaan korteilla.
      - text:
          en: A seven from one, the other's best card
          fi: Toinen seiskalla, toinen parhaalla kortillaan
        right: true
    note:
      en: The Pope gives unwanted cards back. By our ruling, a game is nine deals, with a point for each trick.
      fi: Paavi antaa tilalle tarpeettomia kortteja. Oman tulkintamme mukaan pelissä on yhdeksän jakoa, ja joka tikistä saa pisteen.
