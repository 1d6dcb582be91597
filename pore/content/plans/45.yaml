minutes: 45
title: {en: A 45-minute lesson, fi: 45 minuutin oppitunti}
summary:
  en: The class learns which cards win, takes a short test, plays a deal, and meets the game's relatives.
  fi: Luokka oppii arvojärjestyksen, testaa taitonsa, pelaa ja tutustuu pelin sukulaisiin.
prepare:
  - en: Connect the projector. You need not know the game, since every answer is explained on the screen.
    fi: Kytke projektori. Peliä ei tarvitse osata etukäteen, sillä jokainen vastaus selitetään näytöllä.
  - en: If pupils will use phones, first scan the QR code with your own. Everything also works without phones.
    fi: Jos oppilaat käyttävät puhelimia, kokeile QR-koodia ensin omallasi. Kaikki toimii myös ilman puhelimia.
  - en: To play with real cards, bring one ordinary pack for every four pupils, and print the crib sheets.
    fi: Jos pelaatte oikeilla korteilla, varaa yksi tavallinen pakka neljää oppilasta kohti ja tulosta apulaput.
links:
  - {label: {en: Try the code, fi: Kokeile koodia}, params: {view: share, theme: trumps}}
  - {label: {en: Print crib sheets, fi: Tulosta apulaput}, params: {view: print}}
steps:
  - title: {en: Guess who wins, fi: "Arvaa, kuka voittaa"}
    minutes: 3
    params: {view: present, set: KS-QC-6D~AS-9D-QC}
    say:
      en: This is Pore (PO-reh), a card game that we know from one Finnish book. Everyone plays one card, and one of them wins. I will not tell you the rules yet. Guess!
      fi: Tämä on Pore, korttipeli, joka tunnetaan yhdestä suomalaisesta kirjasta. Jokainen lyö yhden kortin, ja yksi niistä voittaa. Sääntöjä en vielä kerro. Arvatkaa!
    do:
      en: Press → to show each card. Then name the cards in turn, and take a show of hands for each. Press H and enter the counts, and press → to show the answer. Write on the board how many were right.
      fi: Paina →, niin kortit tulevat yksi kerrallaan. Kun kaikki ovat pöydässä, kysy kortti kerrallaan, kuka äänestää sitä. Paina H, napauta kunkin kortin äänimäärä ja paljasta vastaus painamalla →. Kirjoita taululle, moniko arvasi oikein.
    watch:
      en: Most will pick the king, and then the ace. Both lose. The class is meant to be wrong here, so enjoy it and move on.
      fi: Useimmat valitsevat ensin kuninkaan ja sitten ässän. Kumpikin häviää. Tässä kuuluukin erehtyä, joten naurakaa ja jatkakaa.
  - title: {en: The pack, fi: Pakka}
    minutes: 2
    params: {view: present, lesson: pack}
    say:
      en: We use 36 cards, and you hold only three. You may always play any of them, whatever the suit.
      fi: Pelissä on 36 korttia, ja kädessä niitä on vain kolme. Minkä tahansa saa aina lyödä, maasta välittämättä.
    do:
      en: Let the class call out the answers, without a show of hands. If you have real packs, have each group take out the tens, fours, threes and twos now.
      fi: Anna luokan vastata ääneen äläkä laske ääniä. Jos käytössä on oikeat pakat, ryhmät voivat nyt poistaa niistä kympit, neloset, kolmoset ja kakkoset.
  - title: {en: The three trumps, fi: Kolme valttia}
    minutes: 3
    params: {view: present, lesson: trumps}
    say:
      en: Three cards have names, and they are the trumps. Pystykorva means a spitz dog, Pore a bubble and Rakki a mutt. So the highest and the lowest are dogs, and the king is between them.
      fi: "Kolmella kortilla on nimi, ja ne ovat valtteja: Pystykorva, Pore ja Rakki. Ylin ja alin ovat siis koiria, ja niiden välissä on kuningas."
    do:
      en: Have the class say the three names in order, twice. For the last question, ask one pupil to answer from memory.
      fi: Sanokaa nimet yhdessä järjestyksessä kaksi kertaa. Pyydä viimeiseen kysymykseen yhtä oppilasta vastaamaan ulkomuistista.
    watch:
      en: The game is named after Pore, but Pystykorva is higher. The other jacks, kings and eights are not trumps.
      fi: Peli on nimetty Poreen mukaan, mutta Pystykorva on korkeampi. Muut sotilaat, kuninkaat ja kasit eivät ole valtteja.
  - title: {en: Trick cards and suits, fi: Tikkikortit ja maat}
    minutes: 4
    params: {view: present, lesson: trick-cards}
    say:
      en: Next come the trick cards, whose order is odd ({ranks}). Look at the rank first. The suit matters only if the ranks are the same.
      fi: Seuraavaksi tulevat tikkikortit, joiden järjestys on outo ({ranks}). Katsokaa ensin arvoa. Maa ratkaisee vain, jos arvo on sama.
    do:
      en: Take a show of hands when a nine meets an ace of a better suit. Before you show the answer, give neighbours 20 seconds to convince each other.
      fi: Äänestäkää, kun ysi kohtaa paremman maan ässän. Anna vierustoverien perustella kantansa toisilleen 20 sekuntia, ennen kuin paljastat vastauksen.
    watch:
      en: Pupils will keep thinking that the ace is highest. Press R to show the whole ranking whenever the class hesitates.
      fi: Ässää pidetään sitkeästi korkeimpana. Kun luokka epäröi, näytä koko arvojärjestys painamalla R.
  - title: {en: Worthless cards, fi: Arvottomat kortit}
    minutes: 2
    params: {view: present, lesson: worthless}
    say:
      en: Queens, fives and most kings and eights beat nothing, not even each other. So what happens if nobody plays anything else?
      fi: Rouvat, vitoset ja useimmat kuninkaat ja kasit eivät voita mitään, eivät edes toisiaan. Mitä siis tapahtuu, jos tikkiin ei tule muuta?
    do:
      en: Go briskly, and stop only at the trick that nobody wins. Press S to skip a question if time is short.
      fi: Etene reippaasti ja pysähdy vain tikkiin, jota ei voita kukaan. Jos on kiire, ohita kysymys painamalla S.
    watch:
      en: Our only source gives K♠ and K♦ no power. It was our own decision to count them as worthless, so do not teach it as tradition.
      fi: Ainoa lähteemme ei anna pata- ja ruutukuninkaalle mitään voimaa. Niiden arvottomuus on oma tulkintamme, joten älä esitä sitä perinteenä.
  - title: {en: Sevens, fi: Seiskat}
    minutes: 4
    params: {view: present, lesson: sevens}
    say:
      en: Here is the twist. A seven that is played first, or led, beats even the trumps. If any other card is led, sevens are worthless. So always start by looking at the first card.
      fi: Nyt tulee käänne. Seiska, joka aloittaa tikin, voittaa jopa valtit. Jos tikki aloitettiin muulla kortilla, seiska on arvoton. Katsokaa siis aina ensin aloituskorttia.
    do:
      en: Pause on each first card and ask whether a seven was led. Take a show of hands for the first trick and the last.
      fi: Pysähdy jokaiseen aloituskorttiin ja kysy, aloitettiinko seiskalla. Äänestäkää ensimmäisestä ja viimeisestä tikistä.
    watch:
      en: Some pupils will now pick a seven or K♣ in every trick. Remind them that K♣ beats a led seven and nothing else.
      fi: Osa valitsee nyt seiskan tai ristikuninkaan joka tikissä. Muistuta, että K♣ kaataa aloitusseiskan eikä voita mitään muuta.
  - title: {en: Eight tricks on your own, fi: Kahdeksan tikkiä itsenäisesti}
    minutes: 5
    params:
      view: share
      set: AH-9D-JS~KH-JC-9C~JD-JS-6C~QH-8C-5D~7D-KH-9S~6D-7C-KS~7S-JC-KC-7C~9C-8S-KC-7H
    say:
      en: Scan the code. Everyone gets the same eight tricks, and only your first try counts. Hold up your result when you are done.
      fi: Skannatkaa koodi. Kaikki saavat samat kahdeksan tikkiä, ja vain ensimmäinen yritys lasketaan. Näyttäkää tulos, kun olette valmiita.
    do:
      en: One phone for each pair is enough. Walk round, and note which trick is most often answered wrongly. If there are no phones, choose Present and have pupils write their answers down.
      fi: Yksi puhelin paria kohti riittää. Kierrä luokassa ja katso, mikä tikki menee useimmin väärin. Jos puhelimia ei ole, valitse Esitä ja pyydä kirjoittamaan vastaukset paperille.
    watch:
      en: Tricks 1 to 3 test the ranking, 4 the worthless cards, and 5 to 8 the sevens and K♣.
      fi: Tikeissä 1–3 testataan arvojärjestystä, tikissä 4 arvottomia kortteja ja tikeissä 5–8 seiskoja ja seikankaatajaa.
  - title: {en: "But what if…?", fi: "Entä jos…?"}
    minutes: 3
    params: {view: what-if, set: 7H-JC-9C~7H-JC-KC~7H-JC-7S~JC-7H-9C}
    say:
      en: The seven is winning. Who can make it lose with one change?
      fi: Seiska on voitolla. Kuka saa sen häviämään yhdellä muutoksella?
    do:
      en: Take suggestions, and then press → to show three ways, one at a time. To try another idea, press W for the trick lab, and → to come back.
      fi: Kerää ehdotuksia ja näytä sitten kolme tapaa yksi kerrallaan painamalla →. Muita ideoita voit kokeilla tikkipajassa. Sinne pääset painamalla W ja takaisin painamalla →.
    watch:
      en: Two of the ways are to play K♣ or a higher seven. The third is to play the seven second.
      fi: Voi lyödä ristikuninkaan tai korkeamman seiskan. Kolmas tapa on lyödä seiska vasta toisena.
  - title: {en: Watch a deal, fi: Katsotaan yksi jako}
    minutes: 5
    params: {view: present, demo: "62"}
    say:
      en: Players who sit opposite each other are a team. After each trick everyone draws back to three cards, and the winner leads. Five tricks win the deal. The winners put away one of their 12 counters, and the first team with none left wins the game.
      fi: Vastakkain istuvat ovat joukkue. Joka tikin jälkeen käsi täydennetään kolmeen, ja voittaja aloittaa. Jaon voittaa viidellä tikillä. Voittajat panevat pois yhden 12 pelimerkistään, ja pelin voittaa se, jolta merkit loppuvat ensin.
    do:
      en: The small cards are the players' hands. Now and then, ask what the next player should play. Let the class say who wins each trick.
      fi: Pienet kortit ovat pelaajien kädet. Kysy välillä, mitä seuraavan kannattaisi lyödä. Pyydä luokkaa nimeämään jokaisen tikin voittaja.
    watch:
      en: Two things are new. In trick 4 a player **barks**. That is a bet made with Pore or Rakki, and whoever wins the trick puts away a counter. In trick 6 a player leads a **set**, which is several cards of the same rank. Each card counts as a trick, unless someone beats them all.
      fi: Uusia asioita on kaksi. Tikissä 4 **haukutaan** eli lyödään Poreella tai Rakilla vetoa, ja tikin voittaja panee pois pelimerkin. Tikissä 6 lyödään **kaksi samaa**, ja kummastakin saa tikin, ellei joku voita molempia.
  - title: {en: Play, fi: Pelataan}
    minutes: 7
    params: {view: share, open: table}
    say:
      en: Now it is your turn. Play until one side has five tricks, either in groups of four with real cards, or on your phone against a bot. The player on the dealer's left leads first.
      fi: Nyt on teidän vuoronne. Pelatkaa viiteen tikkiin, joko oikeilla korteilla neljän ryhmissä tai puhelimella bottia vastaan. Jakajan vasemmalla puolella istuva aloittaa.
    do:
      en: Once everyone has scanned the code, press R and leave the ranking on the wall. If you have no cards or phones, choose The class plays a deal, and vote on each card. Press ← to mark another card, and → to play it. In a live class, pressing → seats the pupils at tables. The next press calls them back.
      fi: Kun kaikki ovat skannanneet koodin, paina R ja jätä arvojärjestys seinälle. Jos ei ole kortteja eikä puhelimia, valitse Luokka pelaa jaon ja äänestäkää jokaisesta kortista. Siirrä merkkiä painamalla ← ja lyö kortti painamalla →. Yhteistunnilla →-näppäin jakaa oppilaat pöytiin. Seuraava painallus kutsuu heidät takaisin.
    watch:
      en: Groups often forget to draw after each trick. The winner keeps only their own card in front of them, and the rest are discarded. Leave sets and barking for the second deal. The rule about who leads is our ruling, not tradition.
      fi: Ryhmät unohtavat helposti nostaa kortin tikin jälkeen. Voittaja jättää eteensä vain oman korttinsa, ja muut menevät poistopinoon. Monen kortin lyönnit ja haukut voi jättää toiseen jakoon. Sääntö siitä, kuka aloittaa, on oma tulkintamme eikä perinnettä.
  - title: {en: The Karnöffel family, fi: Karnöffelin suku}
    minutes: 5
    say:
      en: Pore's oldest relative, Karnöffel, was recorded in Germany in 1426. Games like it are known from Switzerland to Greenland. In all of them a few named cards rank far above their usual place. Nearly all have a seven that is strong only when led.
      fi: Poreen vanhin sukulainen Karnöffel mainitaan Saksassa jo vuonna 1426. Samanlaisia pelejä tunnetaan Sveitsistä Grönlantiin. Niille on yhteistä, että muutama nimetty kortti on nostettu muiden yläpuolelle, ja lähes kaikissa seiska on vahva vain aloituskorttina.
    do:
      en: Press → to fill the map, and ask how a game could reach all those coasts and islands. Next comes the timeline, and after it one trick. Let the class guess which card wins it in each game, and press → for the answers. Then compare the strongest cards of each game. Last, watch two tricks of Karnöffel, and let the class say who wins them.
      fi: Täytä kartta painamalla → ja kysy, miten peli on voinut kulkeutua kaikille noille rannikoille ja saarille. Sitten tulee aikajana, ja sen jälkeen yksi tikki. Anna luokan arvata, mikä kortti voittaa missäkin pelissä, ja paljasta vastaukset painamalla →. Vertailkaa sitten pelien vahvimpia kortteja. Katsokaa lopuksi kaksi tikkiä Karnöffeliä, ja anna luokan arvata voittajat.
    watch:
      en: The sources show that the games are alike, but not which came from which. We think that Pore came from Denmark in a book, but that is our own inference. In the first Karnöffel trick, the card called the Karnöffel beats a king. In the second a led seven wins, as in Pore.
      fi: Lähteistä näkee, että pelit muistuttavat toisiaan, mutta ei sitä, mikä on syntynyt mistäkin. Se, että Pore tuli Tanskasta kirjan mukana, on oma päätelmämme. Ensimmäisessä tikissä Karnöffel-niminen kortti voittaa kuninkaan. Toisessa voittaa aloitusseiska kuten Poreessa.
    links:
      - {label: {en: The map, fi: Kartta}, params: {view: family, slide: map}}
      - {label: {en: The timeline, fi: Aikajana}, params: {view: family, slide: timeline}}
      - label: {en: "Same cards, different game", fi: "Samat kortit, eri peli"}
        params: {view: family, slide: compare, trick: 6D-JC-KH-8S, chosen: H}
      - label: {en: Rankings side by side, fi: Arvojärjestykset rinnakkain}
        params: {view: family, slide: rankings}
      - label: {en: Two tricks of Karnöffel, fi: Kaksi tikkiä Karnöffeliä}
        params: {view: present, game: 1.karnoffel.4d.1053..ks3d2hjs7s7h5h4c.7ce1}
  - title: {en: One last vote, fi: Viimeinen äänestys}
    minutes: 2
    params: {view: present, set: KS-AC-7C-9D~7D-JC-KH-8S}
    say:
      en: At the start you had to guess, but now you know. Put your hand up for the winning card, and be ready to say why it wins.
      fi: Alussa piti arvata. Nyt te tiedätte. Äänestäkää voittajaa ja olkaa valmiita perustelemaan.
    do:
      en: Take a show of hands for both tricks, and compare the result with the number on the board. If there is time, offer the check-up, which finds out what each pupil has misunderstood.
      fi: Laske äänet kummassakin tikissä ja vertaa tulosta taululle kirjoitettuun. Jos aikaa jää, jaa taitotesti, joka löytää kunkin oppilaan omat väärinkäsitykset.
    links:
      - {label: {en: Share the check-up, fi: Jaa taitotesti}, params: {view: share, open: checkup}}
