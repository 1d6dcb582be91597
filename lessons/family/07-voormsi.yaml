id: family-voormsi
relative: voormsi
title:
  en: Learn Voormsi
  fi: Opi Voormsi
summary:
  en: "Greenland's game: two equal top cards, and a three that beats them both."
  fi: "Grönlannin peli: kaksi samanarvoista huippukorttia ja kolmonen, joka voittaa molemmat."
cover: 3D JC KH
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Voormsi** you hold four cards, sets go up to four, and every trick is played. The pack is Pore's, with **3♦ in place of K♦**. Pore's worthless cards have an order here.
      fi: "**Voormsissa** kädessä on neljä korttia, aloittaa saa jopa neljällä samalla, ja kaikki tikit pelataan. Pakka on Poreen, mutta **ruutukuninkaan tilalla on 3♦**. Poreen arvottomillakin on järjestys."
    show:
      - cards: 3D JC KH
        game: voormsi
        label:
          en: The three to watch
          fi: Kolme tärkeintä
      - cards: 6D 5C 8C QC KC KS
        game: voormsi
        ranked: true
        label:
          en: The order goes on below the sixes
          fi: Järjestys jatkuu kutosten alla
  - id: later-wins
    kind: relative
    game: voormsi
    text:
      en: J♣ and K♥ are equal, and **the later wins**. Who wins?
      fi: J♣ ja K♥ ovat samanarvoisia, ja **myöhempi voittaa**. Kuka voittaa?
    trick: 9C JC KH 8S
    answer: KH
    note:
      en: J♣ must be played on an opponent's winning K♥. On your own side's, it loses the game.
      fi: J♣ on pakko lyödä vastustajan johtavan herttakuninkaan päälle. Jos lyöt sen oman puolen kuninkaan päälle, häviätte pelin.
  - id: three
    kind: relative
    game: voormsi
    text:
      en: "**3♦ beats everything**, unless it is led. Who wins?"
      fi: "**3♦ voittaa kaiken**, ellei sillä aloiteta. Kuka voittaa?"
    trick: KH JC 3D 9C
    answer: 3D
  - id: three-led
    kind: relative
    game: voormsi
    text:
      en: A **led 3♦** loses to anything, and a seven played right after it counts as led. Who wins?
      fi: "**Aloituskorttina 3♦** häviää kaikille, ja heti sen jälkeen lyöty seiska lasketaan aloitusseiskaksi. Kuka voittaa?"
    trick: 3D 7D JC 7S
    answer: 7S
  - id: kings
    kind: relative
    game: voormsi
    text:
      en: K♣ fells a led seven. K♠ beats that K♣, but only **immediately after it**. Who wins?
      fi: K♣ kaataa aloitusseiskan. K♠ voittaa ristikuninkaan, mutta vain **heti sen jälkeen** lyötynä. Kuka voittaa?
    trick: 7H KC 9D KS
    answer: KC
    note:
      en: In Danish Brus, K♠ would win.
      fi: Tanskan Brusissa voittaisi K♠.
  - id: exactly
    kind: quiz
    text:
      en: The fifth trick and each later one earn a point, as do some top-card plays. You need **exactly 9**, and extra points count back down. You have 7, and get 3. What now?
      fi: Viidennestä tikistä alkaen jokainen tuo pisteen, ja niitä saa myös huippukorteilla. Voittoon tarvitaan **tasan 9**, ja ylimenevät lasketaan takaisin päin. Sinulla on 7, ja saat 3. Mikä on tilanne?
    options:
      - text:
          en: 9, and the game is won
          fi: 9, ja peli on voitettu
        why:
          en: Two points reach 9, but the third must be counted too.
          fi: Kaksi pistettä vie yhdeksään, mutta kolmaskin on laskettava.
      - text:
          en: Still 7
          fi: Yhä 7
        why:
          en: "The points are not lost: count up to 9, and then back."
          fi: "Pisteet eivät katoa: laske yhdeksään ja siitä takaisin."
      - text:
          en: Back on 8
          fi: Palaan kahdeksaan
        right: true
    note:
      en: Points wait, and are entered together when your side next loses a trick or the deal ends.
      fi: Pisteet odottavat ja merkitään kerralla, kun joukkueesi häviää tikin tai jako päättyy.
