id: family-icelandic-brus
relative: icelandic-brus
title:
  en: Learn Icelandic Brús
  fi: Opi Islannin Brús
summary:
  en: Pore's ranking, powerless sevens, and one card to risk.
  fi: Poreen 18 arvokorttia, voimattomat seiskat ja yksi riskikortti.
cover: JC KH 8S
steps:
  - id: what-differs
    kind: explain
    text:
      en: "**Icelandic Brús** has Pore's 18 strong cards and hands of three. Cards are played singly. The other 18 beat nothing, and if no card counts, the lead keeps the trick."
      fi: "**Islannin Brúsissa** on Poreen 18 arvokorttia ja kolmen kortin käsi. Kortit lyödään yksitellen. Muut 18 korttia eivät voita mitään, ja arvottoman tikin pitää aloittaja."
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
      en: A seven is led again, and **none of the 18** follows. Who wins?
      fi: Taas aloitetaan seiskalla, mutta tikkiin ei tule **yhtään arvokorttia**. Kuka voittaa?
    trick: 7D QH KC 10S
    answer: 7D
    note:
      en: Any other lead would have kept this trick too.
      fi: Mikä tahansa muukin aloitus olisi pitänyt tämän tikin.
  - id: under-you
    kind: relative
    game: icelandic-brus
    text:
      en: Only **K♥ can be risked**, while J♣ is unseen. Played second or third, it scores 1 if it wins, and the opponents 2 if their J♣ beats it. Who wins?
      fi: Vain **herttakuninkaan voi riskeerata**, kun J♣ ei ole näkynyt. Toisena tai kolmantena lyötynä se tuo voittaessaan pisteen, mutta vastustajan J♣ vie kaksi. Kuka voittaa?
    trick: AD KH! 8S 10C
    answer: KH
    note:
      en: You may not risk when last, in the first trick, on four points or, by our ruling, in the ninth trick.
      fi: Riskeerata ei saa viimeisenä, ensimmäisessä tikissä eikä neljässä pisteessä. Oman tulkintamme mukaan ei myöskään yhdeksännessä tikissä.
  - id: the-round
    kind: relative
    game: icelandic-brus
    text:
      en: "Risking K♥ **as the lead** raises the stakes: 2 if it wins, and 3 to the opponents if they beat it. Who wins?"
      fi: "**Aloituskorttina** riskeerattu K♥ nostaa panosta: voitosta saa kaksi pistettä, mutta sen voittavat vastustajat saavat kolme. Kuka voittaa?"
    trick: KH! 9C QS JC
    answer: JC
  - id: comb
    kind: quiz
    text:
      en: Each point rubs out one of your **five rungs**, and the first side with none wins. A deal is worth 1, or 2 if the others take no trick. You have two rungs left. What wins the game?
      fi: Jokainen piste pyyhkii yhden **viidestä puolasta**, ja ensin kaikki pyyhkinyt voittaa. Jaosta saa pisteen, tai kaksi, jos vastustajat jäävät tikeittä. Jäljellä on kaksi puolaa. Millä voitat pelin?
    options:
      - text:
          en: Five tricks to none
          fi: Tikein 5–0
        right: true
      - text:
          en: Five tricks to one
          fi: Tikein 5–1
        why:
          en: That is worth 1, and leaves a rung.
          fi: Siitä saa pisteen, ja yksi puola jää.
    note:
      en: The dealer's side also scores 1 if J♣ or K♥ is cut.
      fi: Jakajan joukkue saa pisteen myös, jos pakkaa nostettaessa paljastuu J♣ tai K♥.
