id: voormsi
name: Voormsi
inside: {en: in Voormsi, fi: Voormsissa}
branch: four
summary:
  en: Greenland's game, the farthest from Finland. Yet it fells a seven with K♣, just as Pore does.
  fi: Mitään muuta suvun peliä ei pelata yhtä kaukana Suomesta kuin tätä grönlantilaista. Silti siinäkin seiska kaadetaan ristikuninkaalla.
cover: JC KH 3D
place: {en: Greenland, fi: Grönlanti, at: [64.2, -51.7], label: [23, 9]}
players: {en: Four; also three or two, fi: "Neljä, myös kolme tai kaksi", from: pagat-voormsi}
pack: {en: "Pore's 36 cards, now with 3♦ in place of K♦", fi: "Poreen 36 korttia, mutta ruutukuninkaan tilalla on nykyään 3♦", from: pagat-voormsi}
hand: {en: "Four cards, refilled", fi: "Neljä korttia, täydennetään pakasta", from: parlett}
ranking_sources: pagat-voormsi parlett
names:
  - {of: JC, en: "Toqu, Toqutsit", fi: "Toqu, Toqutsit", from: pagat-voormsi}
  - {of: KH, en: Voormsi, fi: Voormsi, from: pagat-voormsi}
play:
  - {en: There are many local variants., fi: Paikallisia muunnelmia on paljon., from: pagat-voormsi}
  - en: When Voormsi is in front, an opponent who holds Toqu must play it. The capture scores 2.
    fi: Kun Voormsi on tikissä johdossa, vastustajan on lyötävä Toqu, jos hänellä on se. Kaappauksesta saa 2 pistettä.
    from: parlett
  - en: Up to four cards of one rank may be led. The others play as many, and each led card must be beaten by a card of its own.
    fi: Tikin saa aloittaa enintään neljällä samanarvoisella kortilla. Muut lyövät yhtä monta, ja jokainen aloituskortti on voitettava eri kortilla.
    from: parlett
  - {en: "Tricks earn points. The game is to 9, or to 12 with three players.", fi: "Tikeistä saa pisteitä. Peli pelataan 9 pisteeseen, kolminpelissä 12:een.", from: pagat-voormsi parlett}
conflicts:
  - en: One copy of Wikipedia's article has J♠ as Toqu in its text, but J♣ in its summary box.
    fi: Yhdessä Wikipedia-artikkelin kopiossa Toqu on leipätekstissä J♠ mutta tietolaatikossa J♣.
    from: wiki-voormsi
ours:
  - en: Our copy of the ranking had lost its suit symbols. We restored them from a second source.
    fi: Maiden tunnukset olivat kadonneet lukemastamme arvojärjestyksen kopiosta. Palautimme ne toisen lähteen avulla.
  - en: K♣ and then K♠ answer a led seven here, as they do in Pore's king chain.
    fi: Aloitusseiskaan vastataan ristikuninkaalla ja siihen patakuninkaalla kuten Poreen kuningasketjussa.
gaps:
  - {en: How old the game is., fi: Kuinka vanha peli on.}
  - {en: "Whether any card but 3♦ beats the K♠ that has beaten K♣.", fi: Voittaako mikään muu kuin 3♦ ristikuninkaan kaataneen patakuninkaan.}
  - {en: "How many tricks win a deal, and whether a dare is ever announced.", fi: Montako tikkiä jaon voittoon tarvitaan ja ilmoitetaanko uskaltamisesta ääneen.}
example: 6D JC KH 8S
