id: treikort
name: Treikort
inside: {en: in Treikort, fi: Treikortissa}
branch: fixed
summary:
  en: This Icelandic game is like Alkort, but has three players and only 27 cards. If you take 13 tricks in three deals, you become Pope.
  fi: Alkortia muistuttava islantilainen kolminpeli, jossa on vain 27 korttia. Jos saa kolmessa jaossa 13 tikkiä, pääsee paaviksi.
cover: QC 2S KD
place: {en: Iceland, fi: Islanti, at: [64.2, -21.9], label: [24, 47]}
records:
  - {when: 1887–1903, years: [1887, 1903], en: described, fi: peli kuvataan, from: pagat-treikort}
players: {en: "Three, with no teams", fi: "Kolme, ei joukkueita", from: pagat-treikort}
pack: {en: "27 cards: those in the ranking, and the sevens", fi: "27 korttia: arvojärjestyksen kortit ja seiskat", from: pagat-treikort}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: pagat-treikort}
ranking_sources: pagat-treikort
names:
  - {of: 7, en: bísefar, fi: bísefar, from: pagat-treikort}
play:
  - {en: "A Danish game has the same name, but it is a different game.", fi: "Tanskassa on samanniminen peli, mutta se ei ole sama kuin tämä.", from: pagat-treikort}
example: KD JC QC
