id: brus
name: {en: Danish Brus, fi: Tanskan Brus}
inside: {en: in Danish Brus, fi: Tanskan Brusissa}
also: [danish-brus]
branch: four
summary:
  en: Pore probably comes from this game of Jutland. It has the same 18 strong cards, a K♣ that beats sevens, and twelve sticks to get rid of.
  fi: Jyllantilainen peli, josta Pore on luultavasti peräisin. Siinä on samat 18 vahvaa korttia, seiskat kaatava K♣ ja kaksitoista tikkua, joista yritetään päästä eroon.
cover: JC KH 8S
place: {en: "West Jutland, Denmark", fi: "Länsi-Jyllanti, Tanska", at: [56.1, 8.2], label: [51, 58]}
records:
  - {when: {en: first half of the 1800s, fi: 1800-luvun alkupuoli}, years: [1800, 1850], en: first recorded, fi: ensimmäiset maininnat, from: dansogspil wiki-brus}
players: {en: "Four in pairs, or three with no teams", fi: Neljä pareittain tai kolme ilman joukkueita, from: pagat-brus dansogspil}
pack: {en: "36 cards, without 10, 4, 3 and 2; some use tens instead of fives", fi: "36 korttia ilman kymppejä, nelosia, kolmosia ja kakkosia, paikoin kympit vitosten tilalla", from: pagat-brus dansogspil}
hand: {en: "Three cards, refilled from a stock", fi: "Kolme korttia, täydennetään pakasta", from: dansogspil}
ranking_sources: pagat-brus
names:
  - {of: JC, en: Spids, fi: Spids, gloss: {en: spike, fi: piikki}, from: pagat-brus}
  - {of: KH, en: Brus, fi: Brus, from: pagat-brus}
  - {of: 8S, en: Galhund, fi: Galhund, gloss: {en: mad dog, fi: hullu koira}, from: pagat-brus}
  - {of: 9, en: bisper, fi: bisper, gloss: {en: bishops, fi: piispat}, from: pagat-brus}
  - {of: A, en: præster, fi: præster, gloss: {en: priests, fi: papit}, from: pagat-brus}
  - {of: J, en: degne, fi: degne, gloss: {en: deacons, fi: lukkarit}, from: pagat-brus}
  - {of: 6, en: peblinge, fi: peblinge, gloss: {en: schoolboys, fi: koulupojat}, from: pagat-brus}
  - {of: 7, en: "hedninge, frikort", fi: "hedninge, frikort", gloss: {en: "heathens, free cards", fi: "pakanat, vapaakortit"}, from: pagat-brus}
  - {of: KC, en: "korsfareren, stodderkongen", fi: "korsfareren, stodderkongen", gloss: {en: "the crusader, the vagabond king", fi: "ristiretkeläinen, kulkurikuningas"}, from: pagat-brus}
  - {of: KS, en: "mester Erik, Kristian Andersen", fi: "mester Erik, Kristian Andersen", from: pagat-brus}
  - {of: barking, en: risking, fi: riskeeraaminen, from: pagat-brus}
play:
  - en: In Ringkøbing in the 1950s and 60s, five tricks scored one mark, or stroke, and it took exactly 13 strokes to win.
    fi: Ringkøbingissä sai 1950- ja 60-luvuilla viidestä tikistä viivan, ja pelin voitti tasan 13 viivalla.
    from: dansogspil
ours:
  - en: Pore is probably this game under Finnish names. Pore's page gives the evidence.
    fi: Pore on luultavasti tämä peli suomalaisin nimin. Perustelut ovat Poreen sivulla.
example: 7H KC 9D KS
