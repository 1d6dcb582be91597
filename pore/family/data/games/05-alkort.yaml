id: alkort
name: Alkort
inside: {en: in Alkort, fi: Alkortissa}
branch: fixed
summary:
  en: An Icelandic game with six fixed top cards, in which the right to lead a seven must be earned.
  fi: Islantilainen peli, jossa on kuusi pysyvää huippukorttia ja oikeus seiskalla aloittamiseen pitää ansaita.
cover: KD 2H 4C
place: {en: Iceland, fi: Islanti, at: [64.2, -21.9], label: [15, 30]}
records:
  - {when: {en: mid-1700s, fi: 1700-luvun puoliväli}, years: [1740, 1760], en: known in Iceland, fi: tunnetaan Islannissa, from: pagat-alkort}
players: {en: "Four, in pairs; also two", fi: Neljä pareittain tai kaksi, from: pagat-alkort}
pack: {en: "44 cards, without tens and fives", fi: 44 korttia ilman kymppejä ja vitosia, from: pagat-alkort}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: pagat-alkort}
ranking_sources: pagat-alkort
names:
  - {of: 7, en: bísefar, fi: bísefar, from: pagat-alkort}
  - {of: 6, en: póstar, fi: póstar, gloss: {en: postmen, fi: postinkantajat}, is_gloss_ours: true, from: pagat-alkort}
  - {of: 8, en: friður, fi: friður, gloss: {en: all but 8♠, fi: muut kuin 8♠}, from: pagat-alkort}
play:
  - en: Our rules go back to Ólafur Davíðsson's collection of 1887–1903, through Þ. Guðmundsson's Spilabók AB of 1989.
    fi: Sääntömme ovat peräisin Ólafur Davíðssonin kokoelmasta (1887–1903) Þ. Guðmundssonin teoksen Spilabók AB (1989) kautta.
    from: pagat-alkort
conflicts:
  - en: One Icelandic site ends the ranking at the sixes, and does not say that a seven must be led.
    fi: Yksi islantilainen sivusto päättää järjestyksen kutosiin eikä mainitse, että seiskan pitää olla aloituskortti.
    from: spilareglur
example: JC KH KD 2H
