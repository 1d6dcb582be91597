id: family-bruus
relative: bruus
title:
  en: Learn Bruus
  fi: Opi Bruus
summary:
  en: "Schleswig's game: risks that count by themselves, and seizing the lead."
  fi: "Schleswigin peli: riskit lasketaan itsestään, ja aloituksen voi kaapata."
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Bruus** has Pore's 18 strong cards and hands of three, with tens in place of fives. If no card counts, the lead keeps the trick. Five tricks win a deal, and **12 matches** the game."
      fi: "**Bruusissa** on Poreen 18 arvokorttia ja kolmen kortin käsi, mutta vitosten tilalla on kympit. Arvottoman tikin pitää aloittaja. Jaon voittaa viidellä tikillä ja pelin **12 tulitikulla**."
    show:
      - cards: JC KH 8S
        game: bruus
        ranked: true
        label:
          en: The top three (matadors)
          fi: Kolme matadoria
      - cards: 10H QS KC 8D
        game: bruus
        label:
          en: Some worthless cards
          fi: Arvottomia kortteja
  - id: no-feller
    kind: relative
    game: bruus
    text:
      en: There is **no seven-feller**. A led seven loses only to a higher seven. Who wins?
      fi: "**Seikankaatajaa ei ole.** Aloitusseiskan voittaa vain korkeampi seiska. Kuka voittaa?"
    trick: 7H KC 7S JC
    answer: 7S
  - id: pairs
    kind: relative
    game: bruus
    text:
      en: "Sets are as in Pore: **beat both cards**, or neither counts. Who wins?"
      fi: Kahdesta samasta on **voitettava molemmat** kuten Poreessa. Kuka voittaa?
    trick: 10D+10S 6H+AD JH+9C AS+AH
    answer: JH+9C
  - id: dare
    kind: relative
    game: bruus
    text:
      en: "Nobody barks. Playing 8♠ is a **dare** while K♥ is unseen, and so is K♥ while J♣ is. It scores 1, or 2 for an opponent who plays the unseen card. Who wins the trick?"
      fi: "Kukaan ei hauku: 8♠ on **riski itsestään**, kun K♥ ei ole näkynyt, ja K♥, kun J♣ ei ole. Riskistä saa pisteen, mutta juuri tuon kortin lyövä vastustaja saa kaksi. Kuka voittaa tikin?"
    trick: 8S QD JC KH
    answer: JC
    note:
      en: The last player never dares, and nobody does once the stock is empty.
      fi: Riskiä ei synny, jos lyö viimeisenä tai pakka on tyhjä.
  - id: seize
    kind: quiz
    text:
      en: An opponent has won the trick, and you draw your **third queen**. Three of a rank give a special right. What is it?
      fi: Vastustaja voitti tikin, ja nostat käteesi **kolmannen rouvan**. Kolme samaa antaa erityisen oikeuden. Minkä?
    options:
      - text:
          en: To change them for new cards
          fi: Saan vaihtaa ne uusiin
        why:
          en: Bruus has no exchanges. The right is about who leads.
          fi: Bruusissa ei vaihdeta kortteja. Oikeus koskee aloitusta.
      - text:
          en: To seize the lead with them
          fi: Saan kaapata niillä aloituksen
        right: true
      - text:
          en: To take a match at once
          fi: Saan heti tulitikun
        why:
          en: Only dares and deals earn matches.
          fi: Tulitikkuja saa vain riskeistä ja jaoista.
    note:
      en: By our ruling, you may seize it before any lead, and may decline.
      fi: Oman tulkintamme mukaan kaapata saa ennen jokaista aloitusta, mutta pakko ei ole.
