id: family-styrivolt
relative: styrivolt
title:
  en: Learn Stýrivolt
  fi: Opi Stýrivolt
summary:
  en: "The Faroese game: a bird, lambs, and fives that go trading."
  fi: "Färsaarten peli: lintu, karitsat ja kauppaa käyvät vitoset."
cover: 2H 4C 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: In **Stýrivolt** two pairs get nine cards each, and nobody draws. Five cards are always on top, and then come six from each of **two chosen suits**. The earlier card wins a tie.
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
          en: Then, in a chosen suit
          fi: Sitten valitun maan kaatokortit
  - id: plain
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: A plain card loses to a higher one of its suit, or to a beater. But **a plain card never beats a beater**. Who wins?
      fi: Tavallisen kortin voittaa saman maan ylempi kortti tai kaatokortti. **Tavallinen kortti ei kuitenkaan koskaan voita kaatokorttia.** Kuka voittaa?
    trick: QD 3S KD 4H
    answer: 3S
  - id: too-low
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: It takes a chosen 6 or better to beat an **ace**, a 2 for a **king** and a 3 for a **queen**. Who wins?
      fi: "**Ässän** kaatamiseen tarvitaan vähintään valittu kutonen, **kuninkaan** kakkonen ja **rouvan** kolmonen. Kuka voittaa?"
    trick: 5C KC 3H 2S
    answer: 2S
  - id: free-card
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: "A chosen 8 or 9 that is led is a **free card**: it loses only to a chosen jack or better. Who wins?"
      fi: Aloituskorttina valitun maan kasi tai ysi on **vapaakortti**. Sen kaataa vain valittu sotilas tai sitä ylempi. Kuka voittaa?
    trick: 8H 6S AS AH
    answer: AS
  - id: lamb
    kind: relative
    game: styrivolt
    chosen: HS
    text:
      en: A chosen seven is a **lamb**. It may not open a deal, but when it is led later, nothing beats it. Who wins?
      fi: Valitun maan seiska on **karitsa**. Jakoa sillä ei saa avata, mutta myöhemmin aloituskorttina sitä ei voita mikään. Kuka voittaa?
    trick: 7H 2H 7S AH
    answer: 7H
  - id: trader
    kind: quiz
    text:
      en: Some cards of the chosen suits lie face up by the stock. You hold a chosen five, a **trader**. What is it for?
      fi: Pakan vieressä on näkyvillä valittujen maiden kortteja. Sinulla on valitun maan vitonen eli **kauppias**. Mitä sillä tehdään?
    options:
      - text:
          en: It fells a lamb
          fi: Kaadetaan karitsa
        why:
          en: Nothing beats a led lamb.
          fi: Aloituskorttina karitsaa ei voita mikään.
      - text:
          en: It buys a face-up card of its suit
          fi: Ostetaan saman maan näkyvä kortti
        right: true
    note:
      en: By our ruling, you trade on your own turn. A hand with no chosen jack or better may be swapped for the stock.
      fi: Oman tulkintamme mukaan kauppa tehdään omalla vuorolla. Jos kädessä ei ole valittua sotilasta eikä ylempää, sen saa vaihtaa pakkaan.
  - id: crosses
    kind: quiz
    text:
      en: Each side has **three strokes**, and clearing them earns a **cross**. Five tricks erase one, the first five two, and all nine three. You take the first five, play on, and lose a trick. How many go?
      fi: Joukkueella on **kolme viivaa**, ja ne pyyhkimällä saa **ristin**. Viisi tikkiä pyyhkii yhden, viisi ensimmäistä kaksi ja kaikki yhdeksän kolme. Viet viisi ensimmäistä, jatkat ja häviät tikin. Montako lähtee?
    options:
      - text:
          en: One
          fi: Yksi
        right: true
      - text:
          en: Two
          fi: Kaksi
        why:
          en: Playing on gives that up. Only an ordinary win is left.
          fi: Jatkaessaan niistä luopuu. Jäljelle jää tavallinen voitto.
      - text:
          en: None
          fi: Ei yhtään
        why:
          en: You still have five tricks, and an ordinary win.
          fi: Sinulla on yhä viisi tikkiä eli tavallinen voitto.
    note:
      en: By our ruling, a game is twelve deals.
      fi: Oman tulkintamme mukaan pelissä on 12 jakoa.
