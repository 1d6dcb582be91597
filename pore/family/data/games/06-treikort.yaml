id: treikort
name: Treikort
inside: {en: in Treikort, fi: Treikortissa}
branch: fixed
summary:
  en: Alkort's cousin for three, with only 27 cards. Thirteen tricks make you the Pope.
  fi: Alkortin kolminpeliserkku, jossa on vain 27 korttia. Kolmellatoista tikillä pääsee paaviksi.
cover: QC 2S KD
place: {en: Iceland, fi: Islanti, at: [64.2, -21.9], label: [24, 47]}
records:
  - {when: 1887–1903, years: [1887, 1903], en: described, fi: peli kuvataan, from: pagat-treikort}
players: {en: "Three, each alone", fi: "Kolme, kukin yksin", from: pagat-treikort}
pack: {en: "27 cards: those in the ranking, and the sevens", fi: "27 korttia: arvojärjestyksen kortit ja seiskat", from: pagat-treikort}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: pagat-treikort}
ranking_sources: pagat-treikort
names:
  - {of: 7, en: bísefar, fi: bísefar, from: pagat-treikort}
play:
  - {en: The Danish game of the same name is a different game., fi: Samanniminen tanskalainen peli on eri peli., from: pagat-treikort}
example: KD JC QC
