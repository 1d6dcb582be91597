id: bruus
name: Bruus
inside: {en: in Bruus, fi: Bruusissa}
also: [Brusbart]
branch: four
summary:
  en: This was once Hamburg's national game, and is now played in Schleswig. It has the same top three cards as Pore, and two of them are called Spitz and mad dog.
  fi: Hampurin entinen kansallispeli, jota pelataan nyt Schleswigissä. Kolme ylintä korttia ovat samat kuin Poreessa, ja kahden nimet ovat Spitz ja hullu koira.
cover: JC KH 8S
place: {en: "Hamburg; now Schwesing, Germany", fi: "Hampuri; nykyään Schwesing, Saksa", at: [54.5, 9.1], label: [79, 75]}
records:
  - {when: {en: 1770s, fi: 1770-luku}, years: [1770, 1779], en: first mentioned, fi: ensimmäiset maininnat, from: wiki-bruus}
  - {when: 1804, years: [1804, 1804], en: called Hamburg's national game, fi: Hampurin kansallispeli, from: wiki-bruus}
players: {en: "Four, in pairs; six in some places", fi: "Neljä pareittain, paikoin kuusi", from: dewiki-bruus wiki-bruus}
pack: {en: "36 cards, six to ace; 32 in some places", fi: "36 korttia kutosesta ässään, paikoin 32", from: dewiki-bruus wiki-bruus}
hand: {en: "Three cards, refilled from a stock", fi: "Kolme korttia, täydennetään pakasta", from: ndswiki-bruus bockhoeft}
ranking_sources: pagat-bruus dewiki-bruus
names:
  - {of: JC, en: Spitz, fi: Spitz, gloss: {en: tip, fi: kärki}, from: pagat-bruus}
  - {of: KH, en: Bruus, fi: Bruus, from: pagat-bruus}
  - {of: 8S, en: Toller Hund, fi: Toller Hund, gloss: {en: mad dog, fi: hullu koira}, from: pagat-bruus}
  - {of: 7, en: Freikarten, fi: Freikarten, gloss: {en: free cards, fi: vapaakortit}, from: dewiki-bruus}
  - {of: barking, en: wagen, fi: wagen, gloss: {en: daring, fi: riskeeraaminen}, from: pagat-bruus}
play:
  - en: In old Hamburg the game was called Brusbart. Partners signalled to each other, and K♥ was once the top card. By 1900 the game was nearly forgotten there.
    fi: Vanhassa Hampurissa pelin nimi oli Brusbart. Pelikaverit antoivat toisilleen merkkejä, ja ylin kortti oli aikoinaan K♥. Vuoteen 1900 mennessä peli oli siellä lähes unohtunut.
    from: wiki-bruus
  - en: A point is also called a Holt. In one version with 32 cards, the score is kept with ten sticks.
    fi: Pisteestä käytetään myös nimeä Holt. Eräässä 32 kortin muunnelmassa pisteet lasketaan kymmenellä tikulla.
    from: ndswiki-bruus bockhoeft
conflicts:
  - en: A stage play in Low German mentions the game. Pagat.com dates the play to 1781, while Wikipedia puts it with the mentions from the 1770s. The year 1650 is only a suggestion by Amelung.
    fi: Peli mainitaan alasaksankielisessä näytelmässä. Pagat.com ajoittaa näytelmän vuoteen 1781, kun taas Wikipedia mainitsee sen 1770-luvun yhteydessä. Vuosi 1650 on vain Amelungin ehdotus.
    from: pagat-bruus wiki-bruus
gaps:
  - {en: The ranking in old Hamburg., fi: Vanhan Hampurin arvojärjestys.}
example: 10H QC KD 8D
