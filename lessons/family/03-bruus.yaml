id: family-bruus
relative: bruus
title:
  en: Learn Bruus
  fi: Opi Bruus
summary:
  en: In this game from Schleswig, risks count without being announced, and you can seize the lead.
  fi: Schleswigin pelissä riskejä ei tarvitse ilmoittaa, ja aloituksen voi kaapata.
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Bruus** has Pore's 18 strong cards, and tens instead of fives. You hold three cards. If all are worthless, the lead wins the trick. Five tricks win a deal, and **12 points** (matchsticks) win the game."
      fi: "**Bruusissa** on Poreen 18 vahvaa korttia, ja vitosten tilalla on kympit. Kädessä on kolme korttia. Arvottoman tikin vie aloittaja. Jaon voittaa viidellä tikillä ja pelin **12 pisteellä** eli tulitikulla."
    show:
      - cards: JC KH 8S
        game: bruus
        ranked: true
        label:
          en: The top three (matadors)
          fi: Kolme ylintä eli matadorit
      - cards: 10H QS KC 8D
        game: bruus
        label:
          en: Some worthless cards
          fi: Arvottomia kortteja
  - id: no-feller
    kind: relative
    game: bruus
    text:
      en: Here **K♣ does not beat a seven**. A led seven loses only to a higher seven. Who wins?
      fi: Tässä pelissä **K♣ ei kaada seiskaa**. Aloitusseiskan voittaa vain korkeampi seiska. Kuka voittaa?
    trick: 7H KC 7S JC
    answer: 7S
  - id: pairs
    kind: relative
    game: bruus
    text:
      en: Two cards of one rank may be led together, as in Pore. To win, you must **beat both**. Who wins?
      fi: Kahdella samalla saa aloittaa kuten Poreessa. Silloin on **voitettava molemmat**. Kuka voittaa?
    trick: 10D+10S 6H+AD JH+9C AS+AH
    answer: JH+9C
  - id: dare
    kind: relative
    game: bruus
    text:
      en: Playing 8♠ while K♥ is unseen, or K♥ while J♣ is unseen, is a **dare**. It scores 1 point, but if an opponent plays that unseen card, they score 2. Who wins the trick?
      fi: On **riski** lyödä 8♠, kun K♥ on piilossa, tai K♥, kun J♣ on piilossa. Riskistä saa pisteen, mutta jos vastustaja lyö juuri tuon kortin, hän saa kaksi. Kuka voittaa tikin?
    trick: 8S QD JC KH
    answer: JC
    note:
      en: It is not a dare if you play last, or if the stock is empty.
      fi: Riskiä ei synny, jos lyö viimeisenä tai pakka on tyhjä.
  - id: seize
    kind: quiz
    text:
      en: An opponent has won the trick, and you draw your **third queen**. Three cards of one rank let you do something special. What?
      fi: Vastustaja voitti tikin, ja nostat käteesi **kolmannen rouvan**. Kolme samaa antaa erityisen oikeuden. Minkä?
    options:
      - text:
          en: Swap them for new cards
          fi: Saan vaihtaa ne uusiin
        why:
          en: Cards are never swapped in Bruus. Think about who leads.
          fi: Bruusissa ei vaihdeta kortteja. Mieti, kuka saa aloittaa.
      - text:
          en: Seize the lead with them
          fi: Saan kaapata niillä aloituksen
        right: true
      - text:
          en: Score a point at once
          fi: Saan heti pisteen
        why:
          en: You score only for dares and for winning deals.
          fi: Pisteitä saa vain riskeistä ja jaon voitosta.
    note:
      en: By our ruling, you may do this before any trick, but you never have to.
      fi: Oman tulkintamme mukaan kaapata saa ennen jokaista aloitusta, mutta pakko ei ole.
