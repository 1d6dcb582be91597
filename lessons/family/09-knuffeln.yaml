id: family-knuffeln
relative: knuffeln
title:
  en: Learn Knüffeln
  fi: Opi Knüffeln
summary:
  en: Five cards are always on top, two suits are chosen, and you may lead face down.
  fi: Viisi korttia on aina ylimpänä, kaksi maata valitaan, ja aloittaa saa kuvapuoli alaspäin.
cover: 2H 4C 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Knüffeln** four play in pairs, with nine cards each. Five cards are always on top. Cards turned up from the stock pick **two chosen suits**, and their **beaters** come next. Nobody draws.
      fi: "**Knüffelnissä** pelataan pareittain yhdeksän kortin käsillä, eikä kortteja nosteta. Viisi korttia on aina ylimpänä. Pakasta avatut kortit määräävät **kaksi valittua maata**, joiden **kaatokortit** tulevat seuraavina."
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
      en: The other two suits are **plain**. Any beater beats a low plain card. A plain ace beats **only plain cards of its own suit**, and other plain cards beat nothing. Who wins?
      fi: Kaksi muuta maata ovat **tavallisia**. Niiden pienet kortit häviävät kaikille kaatokorteille. Ässä voittaa **vain oman maansa tavalliset kortit**, muut eivät mitään. Kuka voittaa?
    trick: 4D 3S AD 8C
    answer: 3S
  - id: too-low
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: The order is different now. To beat a plain **ace** you need at least a chosen 6, for a **king** a 2, and for a **queen** a 3. Who wins?
      fi: Nyt järjestys on toinen. Tavallisen **ässän** voittaa vasta valitun maan kutonen, **kuninkaan** kakkonen ja **rouvan** kolmonen tai sitä ylempi. Kuka voittaa?
    trick: 4D 8C AD 3S
    answer: AD
    note:
      en: A card need only beat the best one so far.
      fi: Korttia verrataan vain johtavaan korttiin.
  - id: free-card
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: If an 8 or 9 of a chosen suit is led, it is a **free card**. It loses only to a chosen jack or a higher card. Who wins?
      fi: Aloituskorttina valitun maan kasi tai ysi on **vapaakortti**. Sen voittaa vain valitun maan sotilas tai sitä ylempi. Kuka voittaa?
    trick: 9S 6H JS 7H
    answer: JS
  - id: seven
    kind: relative
    game: knuffeln
    chosen: HS
    text:
      en: If a **seven of a chosen suit** is led, nothing beats it. Who wins?
      fi: Aloituskorttina **valitun maan seiskaa ei voita mikään**. Kuka voittaa?
    trick: 7S 2H 4C AS
    answer: 7S
  - id: turning
    kind: quiz
    text:
      en: An opponent leads face down, which is called **turning**. You may **look**, which makes the deal worth 1 stake more, or **run**. What happens if you run?
      fi: Vastustaja **kääntää** eli aloittaa kuvapuoli alaspäin. Voit **katsoa**, jolloin panos kasvaa yhdellä, tai **luovuttaa**. Mitä luovuttamisesta seuraa?
    options:
      - text:
          en: I lose the deal, and pay its stake so far
          fi: Häviän jaon ja maksan sen siihenastisen arvon
        right: true
      - text:
          en: I lose only this trick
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
      en: Five tricks win 1 stake, and the first five win 10. A side with the first five may instead **march**, or try for all nine, which win 30. What if it then loses a trick?
      fi: Viidestä tikistä saa yhden panoksen ja viidestä ensimmäisestä 10. Kymmenen sijaan voi lähteä **marssille** eli yrittää kaikkia yhdeksää tikkiä, joista saa 30. Entä jos silloin häviää tikin?
    options:
      - text:
          en: It still wins 10
          fi: Saa silti 10
        why:
          en: A side gives up those 10 when it starts to march.
          fi: Niistä luovutaan, kun marssi alkaa.
      - text:
          en: It pays 30
          fi: Joutuu maksamaan 30
        right: true
    note:
      en: By our ruling, a game lasts eight deals.
      fi: Oman tulkintamme mukaan pelissä on kahdeksan jakoa.
