minutes: 10
title: {en: A ten-minute taste, fi: Kymmenen minuutin maistiainen}
summary:
  en: The three rules that make Pore surprising, with a vote before and after.
  fi: Kolme sääntöä, jotka tekevät Poreesta yllättävän, ja äänestys ennen ja jälkeen.
prepare:
  - en: Connect the projector. You need no cards, no phones and no knowledge of the game.
    fi: Kytke projektori. Kortteja tai puhelimia ei tarvita, eikä peliä tarvitse osata etukäteen.
steps:
  - title: {en: Guess who wins, fi: "Arvaa, kuka voittaa"}
    minutes: 1
    params: {view: present, set: KD-QS-6H}
    say:
      en: This is Pore (PO-reh), a card game from a Finnish book. Its family goes back to 1426. Three players, one card each. Which wins?
      fi: Tämä on Pore, korttipeli suomalaisesta kirjasta. Sen suku tunnetaan jo vuodelta 1426. Kolme pelaajaa lyö kukin kortin. Mikä voittaa?
    do:
      en: Press → for each card, ask for hands, and press → again to reveal. To tap in the counts, press H first.
      fi: Paina →, niin kortit tulevat yksi kerrallaan. Äänestäkää, ja paljasta vastaus painamalla taas →. Jos haluat kirjata äänet, paina ensin H.
    watch:
      en: Most will pick the king. Kings and queens beat nothing here, with two exceptions to come.
      fi: Useimmat valitsevat kuninkaan. Kuninkaat ja rouvat eivät kuitenkaan voita mitään. Kaksi poikkeusta tulee kohta.
  - title: {en: The three trumps, fi: Kolme valttia}
    minutes: 2
    params: {view: present, lesson: trumps}
    say:
      en: Three cards have names, and rank above the rest. The top one and the lowest are dogs, with a king between them.
      fi: Kolmella kortilla on nimi, ja ne ovat muiden yläpuolella. Koira kummassakin päässä ja kuningas niiden välissä.
    do:
      en: Let the room call out the answers. Press S to skip a question that they plainly know.
      fi: Anna luokan vastata ääneen. Jos vastaus on kaikille selvä, ohita kysymys painamalla S.
  - title: {en: "Nine, ace, jack, six", fi: "Ysi, ässä, sotilas, kutonen"}
    minutes: 2
    params: {view: present, set: AH-9H-JH~AH-AD-AS~QH-8C-5D}
    say:
      en: Below the trumps come four ranks ({ranks}). At the same rank the suit decides ({suits}). If a trick has none of these cards, nobody wins it.
      fi: Valttien jälkeen tulee neljä arvoa ({ranks}). Jos arvo on sama, maa ratkaisee ({suits}). Jos tikissä ei ole yhtään näistä korteista, sitä ei voita kukaan.
    do:
      en: First press R to show the ranking while you speak, and Esc to close it. Then take the three tricks.
      fi: Avaa arvojärjestys selityksen ajaksi painamalla R ja sulje se Esc-näppäimellä. Käykää sitten läpi kolme tikkiä.
  - title: {en: Sevens, fi: Seiskat}
    minutes: 3
    params: {view: present, lesson: sevens}
    say:
      en: A seven that opens the trick beats even the trumps. On any other lead it is worthless. So always look at the first card first.
      fi: Seiska, joka aloittaa tikin, voittaa jopa valtit. Jos tikki aloitettiin muulla kortilla, seiska on arvoton. Katsokaa siis aina ensin aloituskorttia.
    do:
      en: Pause on each first card and ask whether a seven was led.
      fi: Pysähdy jokaiseen aloituskorttiin ja kysy, aloitettiinko seiskalla.
    watch:
      en: Only a seven of a higher suit, or K♣, beats a led seven. K♣ does nothing else.
      fi: Aloitusseiskan voittaa vain korkeamman maan seiska tai K♣. Muuta ristikuningas ei osaa.
  - title: {en: One last vote, fi: Viimeinen äänestys}
    minutes: 2
    params: {view: present, set: KS-AC-7C-9D~7D-JC-KH-8S}
    say:
      en: Now you do not have to guess. In a real game you hold three cards, draw one after each trick, and race to five tricks.
      fi: Enää ei tarvitse arvata. Oikeassa pelissä kädessä on kolme korttia, joka tikin jälkeen nostetaan uusi, ja jaon voittaa viidellä tikillä.
    do:
      en: Count hands for both tricks. If pupils want more, show the code for a game against a bot as they leave.
      fi: Laske äänet kummassakin tikissä. Jos oppilaat haluavat lisää, näytä lopuksi koodi, jolla pääsee pelaamaan bottia vastaan.
    links:
      - {label: {en: Share a game, fi: Jaa linkki peliin}, params: {view: share, open: table}}
