id: icelandic-brus
name: Brús
inside: {en: in Icelandic Brús, fi: Islannin Brúsissa}
also: [Icelandic Brús]
branch: four
summary:
  en: This game comes from one valley in northern Iceland. You can risk K♥, which is a bet much like barking in Pore, but sevens have no power at all.
  fi: Peli on kotoisin yhdestä Pohjois-Islannin laaksosta. Herttakuninkaan riskeeraaminen muistuttaa Poreen haukkumista, mutta seiskoilla ei ole lainkaan voimaa.
cover: JC KH KS
place: {en: "Svarfaðardalur, Iceland", fi: "Svarfaðardalur, Islanti", at: [65.9, -18.6], label: [44, 14]}
records:
  - {when: 1888–92, years: [1888, 1892], en: first recorded, fi: ensimmäinen maininta, from: wiki-icelandic-brus}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: brus-championship}
pack: {en: "36 cards, six to ace", fi: 36 korttia kutosesta ässään, from: brus-championship}
hand: {en: "Three cards, refilled from a stock", fi: "Kolme korttia, täydennetään pakasta", from: pagat-icelandic-brus}
ranking_sources: pagat-icelandic-brus wiki-icelandic-brus
names:
  - {of: JC, en: laufagosi, fi: laufagosi, gloss: {en: club jack, fi: ristisotilas}, from: pagat-icelandic-brus}
  - {of: KH, en: hjartakóngur, fi: hjartakóngur, gloss: {en: heart king, fi: herttakuningas}, from: pagat-icelandic-brus}
  - {of: KS, en: Baldur, fi: Baldur, from: brus-leaflet}
  - {of: Q, en: góur, fi: góur, from: brus-leaflet}
  - {of: barking, en: voga, fi: voga, gloss: {en: risking, fi: riskeeraaminen}, from: pagat-icelandic-brus brus-championship}
example: 7C QH KC 10S
