id: bruus
name: Bruus
inside: {en: in Bruus, fi: Bruusissa}
also: [Brusbart]
branch: four
summary:
  en: Once Hamburg's national game, now played in Schleswig. Its top cards are Pore's, with a Spitz and a mad dog.
  fi: Hampurin entinen kansallispeli, jota pelataan nyt Schleswigissä. Huippukortit ovat samat kuin Poreessa, pystykorvaa ja hullua koiraa myöten.
cover: JC KH 8S
place: {en: "Hamburg; now Schwesing, Germany", fi: "Hampuri; nykyään Schwesing, Saksa", at: [54.5, 9.1], label: [79, 75]}
records:
  - {when: {en: 1770s, fi: 1770-luku}, years: [1770, 1779], en: first mentioned, fi: ensimmäiset maininnat, from: wiki-bruus}
  - {when: 1804, years: [1804, 1804], en: called Hamburg's national game, fi: Hampurin kansallispeli, from: wiki-bruus}
players: {en: "Four, in pairs; in places six", fi: "Neljä pareittain, paikoin kuusi", from: dewiki-bruus wiki-bruus}
pack: {en: "36 cards, six to ace; in places 32", fi: "36 korttia kutosesta ässään, paikoin 32", from: dewiki-bruus wiki-bruus}
hand: {en: "Three cards, refilled from a stock", fi: "Kolme korttia, täydennetään pakasta", from: ndswiki-bruus bockhoeft}
ranking_sources: pagat-bruus dewiki-bruus
names:
  - {of: JC, en: Spitz, fi: Spitz, gloss: {en: tip, fi: kärki}, from: pagat-bruus}
  - {of: KH, en: Bruus, fi: Bruus, from: pagat-bruus}
  - {of: 8S, en: Toller Hund, fi: Toller Hund, gloss: {en: mad dog, fi: hullu koira}, from: pagat-bruus}
  - {of: 7, en: Freikarten, fi: Freikarten, gloss: {en: free cards, fi: vapaakortit}, from: dewiki-bruus}
  - {of: barking, en: wagen, fi: wagen, gloss: {en: daring, fi: riskeeraaminen}, from: pagat-bruus}
play:
  - en: In old Hamburg the game was called Brusbart. Partners signalled, and K♥ was once the top card. By 1900 the city had nearly forgotten it.
    fi: Vanhassa Hampurissa pelin nimi oli Brusbart. Pelikaverit viestivät toisilleen, ja ylin kortti oli aikoinaan K♥. Vuoteen 1900 mennessä kaupunki oli lähes unohtanut pelin.
    from: wiki-bruus
  - en: A point is also called a Holt. One 32-card form keeps the score with ten sticks.
    fi: Pisteestä käytetään myös nimeä Holt. Eräässä 32 kortin muunnelmassa pisteet lasketaan kymmenellä tikulla.
    from: ndswiki-bruus bockhoeft
conflicts:
  - en: A Low German play names the game. Pagat.com dates it to 1781, and Wikipedia mentions it with the 1770s. The year 1650 is only Amelung's suggestion.
    fi: Peli mainitaan alasaksankielisessä näytelmässä. Pagat.com ajoittaa sen vuoteen 1781, Wikipedia mainitsee sen 1770-luvun yhteydessä. Vuosi 1650 on vain Amelungin ehdotus.
    from: pagat-bruus wiki-bruus
gaps:
  - {en: The ranking in old Hamburg., fi: Vanhan Hampurin arvojärjestys.}
example: 10H QC KD 8D
