id: family-styrivolt
relative: styrivolt
title:
  en: Learn Stýrivolt
  fi: Opi Stýrivolt
summary:
  en: In this Faroese game, two suits are chosen, and their fives can buy better cards.
  fi: Färsaarten pelissä valitaan kaksi maata, joiden vitosilla voi ostaa parempia kortteja.
cover: 2H 4C 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Stýrivolt** four play in pairs, with nine cards each, and nobody draws. Five cards are always on top. Next come six from each of **two chosen suits**. The first of two equal cards wins.
      fi: "**Stýrivoltissa** pelataan pareittain yhdeksän kortin käsillä, eikä kortteja nosteta. Viisi korttia on aina ylimpänä, ja niiden alla on kuusi kummastakin **valitusta maasta**. Samanarvoisista voittaa aiempi."
    show:
      - cards: 2H 4C 8S 9H 9D
        game: styrivolt
        chosen: HS
        ranked: true
        label:
          en: Always on top
          fi: Aina ylimmät
      - cards: AS JS 6S 2S 3S 4S
        game: styrivolt
        chosen: HS
        ranked: true
        label:
          en: Then these, in each chosen suit
          fi: Sitten nämä kummastakin valitusta maasta
  - id: plain
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: The other two suits are **plain**. A low plain card loses to a higher one of its suit, or to a chosen A, J, 6, 2, 3 or 4. **A plain card never beats those.** Who wins?
      fi: Kaksi muuta maata ovat **tavallisia**. Niiden pienen kortin voittaa saman maan ylempi tai valitun maan ässä, sotilas, 6, 2, 3 tai 4. **Tavallinen kortti ei koskaan voita näitä.** Kuka voittaa?
    trick: QD 3S KD 4H
    answer: 3S
  - id: too-low
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: To beat a plain **ace** you need at least a chosen 6, for a **king** a 2, and for a **queen** a 3. Who wins?
      fi: Tavallisen **ässän** voittaa vasta valitun maan kutonen, **kuninkaan** kakkonen ja **rouvan** kolmonen tai sitä ylempi. Kuka voittaa?
    trick: 5C KC 3H 2S
    answer: 2S
  - id: free-card
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: If an 8 or 9 of a chosen suit is led, it is a **free card**. It loses only to a chosen jack or a higher card. Who wins?
      fi: Aloituskorttina valitun maan kasi tai ysi on **vapaakortti**. Sen voittaa vain valitun maan sotilas tai sitä ylempi. Kuka voittaa?
    trick: 8H 6S AS AH
    answer: AS
  - id: lamb
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: A chosen seven is a **lamb**. You may not lead it to the first trick, but if it is led later, nothing beats it. Who wins?
      fi: Valitun maan seiska on **karitsa**. Ensimmäistä tikkiä sillä ei saa aloittaa, mutta myöhemmin se on aloituskorttina voittamaton. Kuka voittaa?
    trick: 7H 2H 7S AH
    answer: 7H
  - id: trader
    kind: quiz
    text:
      en: Some cards of the chosen suits lie face up by the stock. You hold a chosen five, a **trader**. What is it for?
      fi: Pakan vieressä on näkyvillä valittujen maiden kortteja. Sinulla on valitun maan vitonen eli **kauppias**. Mitä sillä tehdään?
    options:
      - text:
          en: It beats a lamb
          fi: Kaadetaan karitsa
        why:
          en: Nothing beats a led lamb.
          fi: Aloituskorttina karitsaa ei voita mikään.
      - text:
          en: It buys a face-up card of its suit
          fi: Ostetaan saman maan näkyvä kortti
        right: true
    note:
      en: By our ruling, you buy on your own turn. If you hold no chosen jack or higher card, you may swap your hand for the stock.
      fi: Oman tulkintamme mukaan kauppa tehdään omalla vuorolla. Jos kädessä ei ole valitun maan sotilasta eikä ylempää, käden saa vaihtaa pakkaan.
  - id: crosses
    kind: quiz
    text:
      en: You score a **cross** by erasing your **three strokes**. Five tricks erase one, the first five two, and all nine three. You take the first five, play on, and lose a trick. How many do you erase?
      fi: Kun pyyhit **kolme viivaasi**, saat **ristin**. Viidellä tikillä pyyhitään yksi, viidellä ensimmäisellä kaksi ja yhdeksällä kolme. Viet viisi ensimmäistä, jatkat ja häviät tikin. Montako pyyhit?
    options:
      - text:
          en: One
          fi: Yhden
        right: true
      - text:
          en: Two
          fi: Kaksi
        why:
          en: You gave up those two by playing on. Now it is only an ordinary win.
          fi: Luovuit niistä, kun jatkoit. Jäljelle jää tavallinen voitto.
      - text:
          en: None
          fi: En yhtään
        why:
          en: You still have five tricks, and an ordinary win.
          fi: Sinulla on yhä viisi tikkiä eli tavallinen voitto.
    note:
      en: By our ruling, a game lasts twelve deals.
      fi: Oman tulkintamme mukaan pelissä on 12 jakoa.
