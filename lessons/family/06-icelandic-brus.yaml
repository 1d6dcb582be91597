id: family-icelandic-brus
relative: icelandic-brus
title:
  en: Learn Icelandic Brús
  fi: Opi Islannin Brús
summary:
  en: The strong cards are Pore's, but sevens have no power, and only K♥ can be risked.
  fi: Vahvat kortit ovat samat kuin Poreessa, mutta seiskoilla ei ole voimaa ja vain K♥ riskeerataan.
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Icelandic Brús** has Pore's 18 strong cards. You hold three cards, and play one at a time. The other 18 beat nothing. If a trick has no strong card, the lead wins."
      fi: "**Islannin Brúsissa** on Poreen 18 vahvaa korttia. Kädessä on kolme korttia, ja ne lyödään yksitellen. Muut 18 eivät voita mitään. Jos tikkiin ei tule vahvaa korttia, aloittaja voittaa."
    show:
      - cards: JC KH 8S
        game: icelandic-brus
        ranked: true
        label:
          en: The top three, as in Pore
          fi: Kolme ylintä kuten Poreessa
      - cards: 7C KC KS 10H
        game: icelandic-brus
        label:
          en: No power at all
          fi: Täysin voimattomia
  - id: plain-seven
    kind: relative
    game: icelandic-brus
    text:
      en: "**Sevens have no power**, even when led. Who wins?"
      fi: "**Seiskoilla ei ole voimaa** edes aloituskorttina. Kuka voittaa?"
    trick: 7H KC 6D 7C
    answer: 6D
  - id: lead-keeps
    kind: relative
    game: icelandic-brus
    text:
      en: A seven is led again, and nobody plays **a strong card**. Who wins?
      fi: Taas aloitetaan seiskalla, eikä tikkiin tule **yhtään vahvaa korttia**. Kuka voittaa?
    trick: 7D QH KC 10S
    answer: 7D
    note:
      en: Any other lead would have won this trick too.
      fi: Mikä tahansa muukin aloitus olisi voittanut tämän tikin.
  - id: under-you
    kind: relative
    game: icelandic-brus
    text:
      en: While J♣ is unseen, you may **risk K♥**, which is a bet. Played second or third, it scores 1 point if it wins. If an opponent's J♣ beats it, they score 2. Who wins?
      fi: Kun J♣ on piilossa, saat **riskeerata herttakuninkaan** eli lyödä vetoa. Toisena tai kolmantena lyötynä se tuo voittaessaan pisteen. Jos vastustajan J♣ voittaa sen, hän saa kaksi. Kuka voittaa?
    trick: AD KH! 8S 10C
    answer: KH
    note:
      en: You may not risk if you play last or have four points, or in the first trick. Our ruling adds the ninth trick.
      fi: Riskeerata ei saa viimeisenä, ensimmäisessä tikissä eikä silloin, kun pisteitä on neljä. Oman tulkintamme mukaan ei myöskään yhdeksännessä tikissä.
  - id: the-round
    kind: relative
    game: icelandic-brus
    text:
      en: If you risk K♥ **as you lead it**, the bet is bigger. You score 2 if it wins, and the opponents score 3 if they beat it. Who wins?
      fi: "**Aloituskorttina** riskeerattu K♥ nostaa panosta. Jos se voittaa, saatte kaksi pistettä. Jos vastustajat voittavat sen, he saavat kolme. Kuka voittaa?"
    trick: KH! 9C QS JC
    answer: JC
  - id: comb
    kind: quiz
    text:
      en: Your side has five lines, called **rungs**, and rubs one out for each point. A deal scores 1, or 2 if the others take no trick. You have two rungs left. Which result clears them and wins?
      fi: Joukkueella on viisi viivaa eli **puolaa**, ja joka pisteestä pyyhitään yksi. Jaosta saa pisteen, tai kaksi, jos vastustajat jäävät ilman tikkejä. Puolia on jäljellä kaksi. Millä pyyhit ne ja voitat pelin?
    options:
      - text:
          en: Five tricks to none
          fi: Tikein 5–0
        right: true
      - text:
          en: Five tricks to one
          fi: Tikein 5–1
        why:
          en: That scores 1 point, so you still have a rung left.
          fi: Siitä saa pisteen, ja yksi puola jää.
    note:
      en: The dealer's side also scores a point if cutting the pack shows J♣ or K♥.
      fi: Jakajan joukkue saa pisteen myös, jos pakkaa katkaistaessa paljastuu J♣ tai K♥.
