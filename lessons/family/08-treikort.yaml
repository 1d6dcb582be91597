id: family-treikort
relative: treikort
title:
  en: Learn Treikort
  fi: Opi Treikort
summary:
  en: Three people play without teams, and the best of them can become Pope.
  fi: Kolme pelaa kukin omaan lukuunsa, ja parhaasta voi tulla paavi.
cover: QC 2S KD
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Treikort** three play without teams, with nine cards each and no stock. Cards are played one at a time, and **every trick counts**. The order is as in Alkort, with two more cards on top.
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
      en: The suit does not matter, so **the first of two equal cards wins**. A seven that was not led beats nothing. Who wins?
      fi: Mailla ei ole järjestystä, joten **samanarvoisista voittaa aiempi**. Seiska ei voita mitään, ellei sillä aloiteta. Kuka voittaa?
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
      en: If you take **13 tricks in three deals**, you become **Pope**. Your opponents must then give you something before each deal is played. What?
      fi: Kun saat **kolmessa jaossa 13 tikkiä**, sinusta tulee **paavi**. Vastustajien on silloin annettava sinulle jotakin jaon alussa. Mitä?
    options:
      - text:
          en: A trick each
          fi: Kumpikin yhden tikin
        why:
          en: You must still win your tricks yourself. They give you cards.
          fi: Tikit on yhä voitettava itse. Vastustajat antavat kortteja.
      - text:
          en: One gives a seven, the other their best card
          fi: Toinen seiskan, toinen parhaan korttinsa
        right: true
    note:
      en: The Pope gives unwanted cards back. By our ruling, a game lasts nine deals, and each trick scores a point.
      fi: Paavi antaa tilalle tarpeettomia kortteja. Oman tulkintamme mukaan pelissä on yhdeksän jakoa, ja joka tikistä saa pisteen.
