id: family-voormsi
relative: voormsi
title:
  en: Learn Voormsi
  fi: Opi Voormsi
summary:
  en: This game from Greenland has two equal top cards, and a three that beats them both.
  fi: Grönlannin pelissä on kaksi samanarvoista huippukorttia ja kolmonen, joka voittaa molemmat.
cover: 3D JC KH
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Voormsi** you hold four cards, and may lead up to four of one rank. Every trick is played. The pack is Pore's, with **3♦ in place of K♦**. Even Pore's worthless cards have an order.
      fi: "**Voormsissa** kädessä on neljä korttia, aloittaa saa jopa neljällä samalla, ja kaikki tikit pelataan. Pakka on Poreen, mutta **ruutukuninkaan tilalla on 3♦**. Poreen arvottomillakin on järjestys."
    show:
      - cards: 3D JC KH
        game: voormsi
        label:
          en: The three most important cards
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
      en: If an opponent's K♥ is winning, you must play J♣. If you beat your own side's K♥ with it, you lose the game.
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
      en: K♣ beats a led seven. K♠ beats that K♣, but only if it is played **straight after it**. Who wins?
      fi: K♣ kaataa aloitusseiskan. K♠ voittaa ristikuninkaan, mutta vain **heti sen jälkeen** lyötynä. Kuka voittaa?
    trick: 7H KC 9D KS
    answer: KC
    note:
      en: In Danish Brus, K♠ would win.
      fi: Tanskan Brusissa voittaisi K♠.
  - id: exactly
    kind: quiz
    text:
      en: You score for your fifth trick, for each later one, and for some plays with top cards. You need **exactly 9** points, and any extra count backwards. You have 7 and score 3. What now?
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
          en: I go back to 8
          fi: Palaan kahdeksaan
        right: true
    note:
      en: Points are added only when your side next loses a trick, or when the deal ends.
      fi: Pisteet kirjataan vasta, kun joukkueesi seuraavan kerran häviää tikin tai jako päättyy.
