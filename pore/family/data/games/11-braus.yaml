id: braus
name: Bräus
inside: {en: in Bräus, fi: Bräusissä}
also: [Braeus]
branch: four
summary:
  en: In this game from Gotland, you must beat the last card if you can, and pass if you cannot. 8♠ ranks above K♥.
  fi: Gotlantilainen peli, jossa edellinen kortti on voitettava, jos voi, ja muuten passataan. Patakasi voittaa herttakuninkaan.
cover: JC 8S KH
place: {en: "Gotland, Sweden", fi: "Gotlanti, Ruotsi", at: [57.5, 18.5], label: [91, 59]}
records:
  - {when: {en: 1980s, fi: 1980-luku}, years: [1980, 1989], is_revival: true, en: briefly revived, fi: peli elpyy hetkeksi, from: wiki-braus}
players: {en: "Four or six, in two teams", fi: Neljä tai kuusi kahtena joukkueena, from: pagat-braus}
pack: {en: "36 cards, six to ace", fi: 36 korttia kutosesta ässään, from: pagat-braus}
hand: {en: "Nine cards, or six with six players", fi: "Yhdeksän korttia, kuuden pelissä kuusi", from: pagat-braus}
ranking_sources: pagat-braus
names:
  - {of: JC, en: Spit, fi: Spit, from: pagat-braus}
  - {of: 8S, en: Dull, fi: Dull, from: pagat-braus}
  - {of: KH, en: Bräus, fi: Bräus, from: pagat-braus}
  - {of: barking, en: (none), fi: (ei ole), from: wiki-braus}
play:
  - en: The three top cards are together called makdorar. The sources do not say what the cards' own names mean.
    fi: Kolmen ylimmän kortin yhteinen nimi on ruotsiksi makdorar. Lähteet eivät käännä korttien nimiä.
    from: pagat-braus kortspelsregler
conflicts:
  - en: German Wikibooks gives “Gotland” rules in which the pack has 32 cards, everyone holds three, and K♥ ranks above 8♠.
    fi: Saksankielisen Wikibooksin ”Gotlannin” säännöissä on 32 korttia ja kolmen kortin käsi, ja herttakuningas voittaa patakasin.
    from: wikibooks-braus
ours:
  - {en: The Wikibooks page seems in fact to describe a game from Schleswig., fi: Wikibooksin sivu näyttää oikeasti kuvaavan schleswigiläistä peliä.}
gaps:
  - {en: How old the game is., fi: Kuinka vanha peli on.}
example: 6D 9C KH 8S
