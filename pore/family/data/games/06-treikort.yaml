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
  - {en: "Everyone takes as many tricks as they can. Sevens work as in Alkort.", fi: Jokainen kerää mahdollisimman monta tikkiä. Seiskat toimivat kuten Alkortissa., from: pagat-treikort}
  - en: Thirteen tricks in three deals make you the Pope. The Pope gets one opponent's best card and the other's seven, and gives discards in return.
    fi: Kolmessa jaossa 13 tikkiä saanut on paavi. Paavi saa toiselta vastustajalta parhaan kortin ja toiselta seiskan ja antaa tilalle huonoja kortteja.
    from: pagat-treikort
  - {en: "It has nothing like barking, and no leads of several cards.", fi: Pelissä ei ole mitään haukkumisen tapaista eikä monen kortin aloituksia., from: pagat-treikort}
  - {en: The Danish game of the same name is a different game., fi: Samanniminen tanskalainen peli on eri peli., from: pagat-treikort}
conflicts:
  - en: Parlett makes the aces, jacks, sixes and low eights all equal. We follow pagat.com.
    fi: Parlettin mukaan ässät, sotilaat, kutoset ja pienet kasit ovat samanarvoisia. Me noudatamme pagat.comin järjestystä.
    from: parlett pagat-treikort
example: KD JC QC
