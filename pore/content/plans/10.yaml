minutes: 10
title: {en: A ten-minute taste, fi: Kymmenen minuutin maistiainen}
summary:
  en: The class learns the three rules that make Pore surprising, and guesses the winner before and after.
  fi: Luokka oppii kolme sääntöä, jotka tekevät Poreesta yllättävän, ja arvaa voittajaa alussa ja lopussa.
prepare:
  - en: Connect the projector. You need no cards, no phones and no knowledge of the game.
    fi: Kytke projektori. Kortteja tai puhelimia ei tarvita, eikä peliä tarvitse osata etukäteen.
steps:
  - title: {en: Guess who wins, fi: "Arvaa, kuka voittaa"}
    minutes: 1
    params: {view: present, set: KD-QS-6H}
    say:
      en: This is Pore (PO-reh), a card game from a Finnish book. Its oldest relative was played in 1426. Three players put down one card each, and that is called a trick. Which card wins?
      fi: Tämä on Pore, korttipeli suomalaisesta kirjasta. Sen vanhinta sukulaista pelattiin jo vuonna 1426. Kolme pelaajaa lyö kukin yhden kortin, ja niistä syntyy tikki. Mikä kortti voittaa?
    do:
      en: Press → to show each card. Take a show of hands, and press → again to show the answer. If you want to record the votes, press H first.
      fi: Paina →, niin kortit tulevat yksi kerrallaan. Äänestäkää, ja paljasta vastaus painamalla taas →. Jos haluat kirjata äänet, paina ensin H.
    watch:
      en: Most will pick the king. But kings and queens beat nothing in Pore, apart from two kings that you will meet soon.
      fi: Useimmat valitsevat kuninkaan. Kuninkaat ja rouvat eivät kuitenkaan voita Poreessa mitään. Poikkeuksena on kaksi kuningasta, joihin tutustutaan kohta.
  - title: {en: The three trumps, fi: Kolme valttia}
    minutes: 2
    params: {view: present, lesson: trumps}
    say:
      en: Three cards have names, and rank above the rest. They are the trumps. The highest and the lowest are named after dogs, and the one between them is a king.
      fi: Kolmella kortilla on nimi, ja ne ovat muiden yläpuolella. Ne ovat valtit. Ylin ja alin on nimetty koiran mukaan, ja niiden välissä on kuningas.
    do:
      en: Let the class call out the answers. If everyone clearly knows one, press S to skip the question.
      fi: Anna luokan vastata ääneen. Jos vastaus on kaikille selvä, ohita kysymys painamalla S.
  - title: {en: "Nine, ace, jack, six", fi: "Ysi, ässä, sotilas, kutonen"}
    minutes: 2
    params: {view: present, set: AH-9H-JH~AH-AD-AS~QH-8C-5D}
    say:
      en: Below the trumps come four ranks ({ranks}). At the same rank the suit decides ({suits}). If a trick has none of these cards, nobody wins it.
      fi: Valttien jälkeen tulee neljä arvoa ({ranks}). Jos arvo on sama, maa ratkaisee ({suits}). Jos tikissä ei ole yhtään näistä korteista, sitä ei voita kukaan.
    do:
      en: First press R to show the ranking while you speak, and Esc to close it. Then go through the three tricks.
      fi: Avaa arvojärjestys selityksen ajaksi painamalla R ja sulje se Esc-näppäimellä. Käykää sitten läpi kolme tikkiä.
  - title: {en: Sevens, fi: Seiskat}
    minutes: 3
    params: {view: present, lesson: sevens}
    say:
      en: The first card of a trick is called the lead. A seven that is led beats even the trumps. If any other card is led, sevens are worthless. So always start by looking at the lead.
      fi: Seiska, joka aloittaa tikin, voittaa jopa valtit. Jos tikki aloitettiin muulla kortilla, seiska on arvoton. Katsokaa siis aina ensin aloituskorttia.
    do:
      en: Pause on each first card and ask whether a seven was led.
      fi: Pysähdy jokaiseen aloituskorttiin ja kysy, aloitettiinko seiskalla.
    watch:
      en: Only a seven of a higher suit, or K♣, beats a led seven. K♣ beats nothing else.
      fi: Aloitusseiskan voittaa vain korkeamman maan seiska tai K♣. Muuta ristikuningas ei voita.
  - title: {en: One last vote, fi: Viimeinen äänestys}
    minutes: 2
    params: {view: present, set: KS-AC-7C-9D~7D-JC-KH-8S}
    say:
      en: Now you do not have to guess. In a real game you hold three cards, and draw one after each trick. The first to take five tricks wins the deal.
      fi: Enää ei tarvitse arvata. Oikeassa pelissä kädessä on kolme korttia, joka tikin jälkeen nostetaan uusi, ja jaon voittaa viidellä tikillä.
    do:
      en: Take a show of hands for both tricks. If pupils want more, show the code for a game against a bot as they leave.
      fi: Laske äänet kummassakin tikissä. Jos oppilaat haluavat lisää, näytä lopuksi koodi, jolla pääsee pelaamaan bottia vastaan.
    links:
      - {label: {en: Share a game, fi: Jaa linkki peliin}, params: {view: share, open: table}}
