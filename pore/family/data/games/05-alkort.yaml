id: alkort
name: Alkort
inside: {en: in Alkort, fi: Alkortissa}
branch: fixed
summary:
  en: In this Icelandic game, the same six cards are always on top. You must win a trick before you may lead a seven.
  fi: Islantilainen peli, jossa samat kuusi korttia ovat aina ylimpinä. Seiskalla saa aloittaa vasta, kun on voittanut tikin.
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
  - en: Our rules come from Þ. Guðmundsson's book Spilabók AB (1989), which follows Ólafur Davíðsson's collection of 1887–1903.
    fi: Sääntömme ovat Þ. Guðmundssonin kirjasta Spilabók AB (1989), joka perustuu Ólafur Davíðssonin kokoelmaan (1887–1903).
    from: pagat-alkort
conflicts:
  - en: On one Icelandic site the ranking ends with the sixes, and nothing says that a seven must be led to have power.
    fi: Yhdellä islantilaisella sivustolla arvojärjestys päättyy kutosiin, eikä siellä mainita, että seiskalla on voimaa vain aloituskorttina.
    from: spilareglur
example: JC KH KD 2H
