id: family-brus
relative: brus
title:
  en: Learn Danish Brus
  fi: Opi Tanskan Brus
summary:
  en: In Pore's closest relative, every trick has a winner, and barking is called risking.
  fi: Poreen lähimmässä sukulaisessa joka tikillä on voittaja, ja haukkumista sanotaan riskeeraamiseksi.
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Danish Brus** has Pore's pack, and the same 18 strong cards in the same order. You hold three cards, and five tricks win a deal. But here **the dealer leads** first."
      fi: "**Tanskan Brusissa** on Poreen pakka ja samat 18 vahvaa korttia samassa järjestyksessä. Kädessä on kolme korttia, ja jaon voittaa viidellä tikillä. Ensimmäisen tikin **aloittaa jakaja**."
    show:
      - cards: JC KH 8S
        game: brus
        ranked: true
        label:
          en: The top three (honours)
          fi: Kolme ylintä korttia
      - cards: 9C AC JS 6C
        game: brus
        ranked: true
        label:
          en: Then nines, aces, jacks and sixes
          fi: Sitten ysit, ässät, sotilaat ja kutoset
  - id: lead-keeps
    kind: relative
    game: brus
    text:
      en: Every trick has a winner. If none of the 18 strong cards is played, **the card that was led wins**. Who wins?
      fi: Joka tikillä on voittaja. Jos tikkiin ei tule yhtään vahvaa korttia, **aloituskortti voittaa**. Kuka voittaa?
    trick: 5H QC KD 8C
    answer: 5H
    note:
      en: So the others need a strong card to beat even a worthless lead.
      fi: Muut tarvitsevat siis vahvan kortin arvotontakin aloitusta vastaan.
  - id: black-kings
    kind: relative
    game: brus
    text:
      en: K♣ beats a led seven, as in Pore. But **K♠ beats that K♣** if it comes later in the trick. Who wins?
      fi: K♣ kaataa aloitusseiskan kuten Poreessa. Sen jälkeen lyöty **K♠ voittaa kuitenkin ristikuninkaan**. Kuka voittaa?
    trick: 7H KC 9D KS
    answer: KS
    note:
      en: In Pore this is a variant, the king chain. Here it is the normal rule.
      fi: Poreessa tämä on muunnelma nimeltä kuningasketju. Tässä pelissä se on perussääntö.
  - id: smacked
    kind: relative
    game: brus
    text:
      en: As you play K♥ or 8♠, you may say **“I risk it”**. If you win the trick, you score a point. If an opponent beats you, they score it. Who wins?
      fi: Kun lyöt kortin K♥ tai 8♠, saat **riskeerata**. Jos voitat tikin, saat pisteen. Jos vastustaja voittaa korttisi, piste on hänen. Kuka voittaa?
    trick: 8S! KH! JC 5D
    answer: JC
  - id: real-risk
    kind: quiz
    text:
      en: You may risk only if a higher card **has not been played and is not in your hand**. You play K♥. When may you risk it?
      fi: Riskeerata saa vain, jos jokin ylempi kortti **on lyömättä eikä ole omassa kädessä**. Lyöt herttakuninkaan. Milloin saat riskeerata?
    options:
      - text:
          en: I play last, and J♣ is unseen
          fi: Lyön viimeisenä, eikä J♣ ole näkynyt
        why:
          en: The last player has nothing to fear, and so may never risk.
          fi: Viimeisenä lyövällä ei ole riskiä, joten hän ei saa riskeerata.
      - text:
          en: I lead, and J♣ is unseen
          fi: Aloitan, eikä J♣ ole näkynyt
        right: true
      - text:
          en: I lead, and hold J♣ too
          fi: Aloitan, ja J♣ on kädessäni
        why:
          en: Only J♣ is higher, and nobody else can play it.
          fi: Vain J♣ on ylempi, eikä kukaan muu voi lyödä sitä.
    note:
      en: By our ruling, your card must also be the best so far.
      fi: Oman tulkintamme mukaan kortin on myös mentävä johtoon.
  - id: sticks
    kind: quiz
    text:
      en: Each side starts with **12 sticks**, and puts one away for each point. A deal scores 1, or 2 if you take the first five tricks. Who wins the game?
      fi: Kummallakin joukkueella on aluksi **12 tikkua**, ja joka pisteestä pannaan yksi pois. Jaosta saa pisteen, viidestä ensimmäisestä tikistä kaksi. Kuka voittaa pelin?
    options:
      - text:
          en: The first side with no sticks
          fi: Se, jolta tikut loppuvat ensin
        right: true
      - text:
          en: The side with more sticks
          fi: Se, jolla on enemmän tikkuja
        why:
          en: You try to get rid of your sticks, like the counters in Pore.
          fi: Tikuista yritetään päästä eroon kuten Poreen pelimerkeistä.
    note:
      en: The losers pay for each stick that they have left.
      fi: Häviäjät maksavat jokaisesta jäljelle jääneestä tikusta.
