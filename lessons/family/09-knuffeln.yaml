id: family-knuffeln
relative: knuffeln
title:
  en: Learn Knüffeln
  fi: Opi Knüffeln
summary:
  en: Five Old Ones, two chosen suits, and leads made face down.
  fi: Viisi vanhusta, kaksi valittua maata ja aloitus kuvapuoli alaspäin.
cover: 2H 4C 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Knüffeln** two pairs get nine cards each, and nobody draws. Five cards are always on top. Below them come the **beaters** of **two chosen suits**, turned from the stock.
      fi: "**Knüffelnissä** pelataan pareittain yhdeksän kortin käsillä, eikä kortteja nosteta. Viisi korttia on aina ylimpänä. Niiden alla ovat **kahden valitun maan kaatokortit**. Maat katsotaan pakasta."
    show:
      - cards: 2H 4C 8S 9H 9D
        game: knuffeln
        chosen: HS
        ranked: true
        label:
          en: The five Old Ones
          fi: Viisi vanhusta
      - cards: AS JS 6S 2S 3S 4S
        game: knuffeln
        chosen: HS
        ranked: true
        label:
          en: A chosen suit's beaters
          fi: Valitun maan kaatokortit
  - id: beater
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: A beater takes a low plain card. A plain ace takes **only plain cards of its suit**, and other plain cards take nothing. Who wins?
      fi: Kaatokortti vie pienen tavallisen kortin. Tavallinen ässä vie **vain oman maansa tavalliset kortit**, ja muut tavalliset eivät vie mitään. Kuka voittaa?
    trick: 4D 3S AD 8C
    answer: 3S
  - id: too-low
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: The same cards, in another order. It takes a chosen 6 or better to beat an **ace**, a 2 for a **king** and a 3 for a **queen**. Who wins?
      fi: Samat kortit eri järjestyksessä. **Ässän** kaatamiseen tarvitaan vähintään valittu kutonen, **kuninkaan** kakkonen ja **rouvan** kolmonen. Kuka voittaa?
    trick: 4D 8C AD 3S
    answer: AD
    note:
      en: Each card need only beat the one in front.
      fi: Korttia verrataan vain johtavaan korttiin.
  - id: free-card
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: "A chosen 8 or 9 that is led is a **free card**: it loses only to a chosen jack or better. Who wins?"
      fi: Aloituskorttina valitun maan kasi tai ysi on **vapaakortti**. Sen kaataa vain valittu sotilas tai sitä ylempi. Kuka voittaa?
    trick: 9S 6H JS 7H
    answer: JS
  - id: seven
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: "**Nothing beats a chosen seven** that is led. Who wins?"
      fi: Aloituskorttina **valitun maan seiskaa ei voita mikään**. Kuka voittaa?
    trick: 7S 2H 4C AS
    answer: 7S
  - id: turning
    kind: quiz
    text:
      en: "An opponent **turns**: they lead face down. You may **look**, which adds 1 to the stake, or **run**. What does running do?"
      fi: Vastustaja **kääntää** eli aloittaa kuvapuoli alaspäin. Voit **katsoa**, jolloin panos kasvaa yhdellä, tai **luovuttaa**. Mitä luovuttamisesta seuraa?
    options:
      - text:
          en: It gives up the deal, at its stake so far
          fi: Häviän jaon siihenastisella panoksella
        right: true
      - text:
          en: It gives up this trick only
          fi: Häviän vain tämän tikin
        why:
          en: Running ends the whole deal. That is why a bluff can pay.
          fi: Luovutus päättää koko jaon. Siksi hämäys voi kannattaa.
    note:
      en: By our ruling, the next player answers for the side.
      fi: Oman tulkintamme mukaan seuraava pelaaja vastaa joukkueen puolesta.
  - id: march
    kind: quiz
    text:
      en: Five tricks win 1, and the first five win 10. That side may instead **march** for all nine, worth 30. What if it then loses a trick?
      fi: Viidestä tikistä saa yhden panoksen ja viidestä ensimmäisestä 10. Sen sijaan voi lähteä **marssille** ja tavoitella kaikkia yhdeksää, joista saa 30. Entä jos silloin häviää tikin?
    options:
      - text:
          en: It still wins 10
          fi: Saa silti 10
        why:
          en: The 10 are given up when the march begins.
          fi: Niistä luovutaan, kun marssi alkaa.
      - text:
          en: It pays 30
          fi: Joutuu maksamaan 30
        right: true
    note:
      en: By our ruling, a game is eight deals.
      fi: Oman tulkintamme mukaan pelissä on kahdeksan jakoa.
