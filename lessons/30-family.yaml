id: family
part: {en: Pore's family, fi: Poreen suku}
title: {en: Meet the family, fi: Tutustu sukuun}
summary:
  en: See how the same cards fare in Denmark, Gotland, Greenland and Iceland.
  fi: Katso, miten samoille korteille käy Tanskassa, Gotlannissa, Grönlannissa ja Islannissa.
cover: JH 3D KD
steps:
  - id: what-unites
    kind: explain
    text:
      en: Pore's family goes back to Karnöffel, recorded in **1426**. In its games, a few named cards rank above the rest. A seven is strong when led in nearly all of them, but not in Icelandic Brús.
      fi: Poreen suvun vanhin peli Karnöffel mainitaan jo vuonna **1426**. Suvun peleissä muutama nimetty kortti on muiden yläpuolella. Lähes kaikissa seiska on vahva aloituskorttina, ei kuitenkaan Islannin Brúsissa.
    show:
      - cards: JC KH 8S
        label: {en: "On top in Pore, Brus and Bruus", fi: "Poreen, Brusin ja Bruusin ylimmät kortit"}
      - cards: KD 2H 4C
        game: alkort
        label: {en: On top in Alkort, fi: Alkortin ylimmät kortit}
  - id: danish-lead
    kind: relative
    game: brus
    text:
      en: "**Danish Brus** has the same trumps and trick cards as Pore, in the same order. But if every card in a trick is worthless, **the lead wins it**. Who wins?"
      fi: "**Tanskan Brusissa** on Poreen valtit ja tikkikortit samassa järjestyksessä. Jos tikin kaikki kortit ovat arvottomia, **aloittaja kuitenkin voittaa**. Kuka voittaa?"
    trick: QD 8H QC 8D
    answer: QD
  - id: gotland-swap
    kind: relative
    game: braus
    text:
      en: In Gotland's **Bräus**, two of the top three have **changed places**. Who wins?
      fi: Gotlannin **Bräusissä** kaksi huippukorttia on **vaihtanut paikkaa**. Kuka voittaa?
    trick: 6D 9C KH 8S
    answer: 8S
  - id: greenland-tie
    kind: relative
    game: voormsi
    text:
      en: In Greenland's **Voormsi**, J♣ and K♥ are equal, and **the later one wins**. Who wins?
      fi: Grönlannin **Voormsissa** J♣ ja K♥ ovat samanarvoisia, ja **myöhempi voittaa**. Kuka voittaa?
    trick: 6D JC KH 8S
    answer: KH
  - id: iceland-seven
    kind: relative
    game: alkort
    text:
      en: Iceland's **Alkort** has other top cards, and no seven-feller. **Nothing beats a led seven.** Who wins?
      fi: Islannin **Alkortissa** on omat huippukorttinsa, eikä seikankaatajaa ole. **Aloitusseiskaa ei voita mikään.** Kuka voittaa?
    trick: 7D KC KD 7C
    answer: 7D
  - id: chosen-suit
    kind: relative
    game: karnoffel
    chosen: hearts
    text:
      en: In old **Karnöffel**, only one **chosen suit** has special cards. Here it is hearts, and diamonds were led. Who wins?
      fi: Vanhassa **Karnöffelissä** erikoiskortteja on vain yhdessä **valitussa maassa**, nyt hertassa. Tikki aloitettiin ruudulla. Kuka voittaa?
    trick: QD 3H KD 6H
    answer: 6H
    note: {en: The chosen six is called the Pope., fi: Valitun maan kutosen nimi on paavi.}
  - id: a-gap
    kind: relative
    game: brus
    text:
      en: Back to **Danish Brus**. As in Pore, a led seven loses only to **a higher seven or K♣**. Who wins?
      fi: Takaisin **Tanskan Brusiin**. Aloitusseiskan voittaa siinäkin vain **korkeampi seiska tai K♣**. Kuka voittaa?
    trick: 7H JC 7S 9D
    answer: 7S
    note:
      en: In Icelandic Brús sevens have no power, and J♣ would win.
      fi: Islannin Brúsissa seiskoilla ei ole voimaa, joten siinä voittaisi J♣.
  - id: likeness
    kind: quiz
    text:
      en: You sit down to play a relative of Pore, and your cards look familiar. **What should you ask first?**
      fi: Istut pelaamaan Poreen sukulaispeliä, ja kortit näyttävät tutuilta. **Mitä kannattaa kysyä ensin?**
    options:
      - text: {en: "Nothing: J♣ is always on top", fi: "Ei mitään, J♣ on aina ylin"}
        why:
          en: It is in Pore and Danish Brus, but Alkort's top card is K♦, and in Voormsi a later K♥ beats J♣.
          fi: Niin on Poreessa ja Tanskan Brusissa, mutta Alkortin ylin kortti on K♦, ja Voormsissa myöhemmin lyöty K♥ voittaa ristisotilaan.
      - text: {en: Which cards are on top here, fi: Mitkä kortit ovat tässä ylimmät}
        right: true
      - text: {en: "Nothing: K♣ always fells a led seven", fi: "Ei mitään, K♣ kaataa aina aloitusseiskan"}
        why:
          en: It does in Pore, Danish Brus and Voormsi, but in Alkort nothing beats a led seven.
          fi: Niin on Poreessa, Tanskan Brusissa ja Voormsissa, mutta Alkortissa aloitusseiskaa ei voita mikään.
    note:
      en: The games look alike, but their top cards differ. The Family page shows all 13 games, and you can learn and play ten of the relatives.
      fi: Sukulaiset muistuttavat toisiaan, mutta ylimmät kortit vaihtelevat. Suku-sivulla on kaikki 13 peliä, ja kymmentä sukulaista voi myös pelata.
