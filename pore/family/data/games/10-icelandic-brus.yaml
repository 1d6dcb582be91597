id: icelandic-brus
name: Brús
inside: {en: in Icelandic Brús, fi: Islannin Brúsissa}
also: [Icelandic Brús]
branch: four
summary:
  en: A game from one valley in northern Iceland, where daring with K♥ is much like Pore's barking.
  fi: Pohjoisislantilaisen laakson peli, jossa herttakuninkaalla uskaltaminen muistuttaa Poreen haukkumista.
cover: JC KH KS
place: {en: "Svarfaðardalur, Iceland", fi: "Svarfaðardalur, Islanti", at: [65.9, -18.6], label: [44, 14]}
records:
  - {when: 1888–92, years: [1888, 1892], en: first recorded, fi: ensimmäinen maininta, from: wiki-icelandic-brus}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: brus-championship}
pack: {en: "36 cards, six to ace", fi: 36 korttia kutosesta ässään, from: brus-championship}
names:
  - {of: KS, en: Baldur, fi: Baldur, from: brus-leaflet}
  - {of: Q, en: góur, fi: góur, from: brus-leaflet}
  - {of: barking, en: voga, fi: voga, from: brus-championship}
play:
  - en: J♣ beats K♥. Below the top cards come the nines, aces, jacks and sixes. Kings, queens and tens are worthless.
    fi: Ristisotilas voittaa herttakuninkaan. Huippukorttien jälkeen tulevat ysit, ässät, sotilaat ja kutoset. Kuninkaat, rouvat ja kympit ovat arvottomia.
    from: brus-championship wiki-icelandic-brus
  - en: To dare (voga) is to play K♥ as a bet that the opponents lack J♣. It earns 1 or 2 points if it survives and gives them 2 or 3 if it is caught, more when both opponents have still to play.
    fi: Uskaltaja (voga) lyö herttakuninkaan ja veikkaa, ettei vastustajilla ole ristisotilasta. Onnistuessaan hän saa 1–2 pistettä, muuten vastustajat saavat 2–3. Panos on suurempi, jos molemmat vastustajat ovat vielä lyömättä.
    from: brus-championship
  - en: The darer must show a hand without J♣. Nobody may dare in the first or the last round.
    fi: Uskaltajan on näytettävä, ettei hänellä itsellään ole ristisotilasta. Ensimmäisellä ja viimeisellä kierroksella ei saa uskaltaa.
    from: brus-championship
  - en: Five tricks score a point, and one more if the opponents have none (jönun). The score is kept on a “comb”, which five points win.
    fi: Viidestä tikistä saa pisteen ja toisen, jos vastustajat jäävät ilman tikkejä (jönun). Pisteet merkitään ”kampaan”, jonka voittaa viidellä pisteellä.
    from: brus-championship
gaps:
  - {en: "The exact place of 8♠, and the order of the suits.", fi: Patakasin tarkka paikka ja maiden järjestys.}
  - {en: "Its rule for sevens, and whether several cards may be led at once.", fi: "Seiskojen sääntö ja se, saako tikin aloittaa monella kortilla."}
