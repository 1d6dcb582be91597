id: brus
name: {en: Danish Brus, fi: Tanskan Brus}
inside: {en: in Danish Brus, fi: Tanskan Brusissa}
also: [danish-brus]
branch: four
summary:
  en: A game from Jutland with the same 18 cards on top as Pore, in the same order.
  fi: Jyllantilainen peli, jonka 18 arvokorttia ovat samat ja samassa järjestyksessä kuin Poreessa.
cover: JC KH 8S
place: {en: "West Jutland, Denmark", fi: "Länsi-Jyllanti, Tanska", at: [56.1, 8.2], label: [51, 58]}
records:
  - {when: {en: first half of the 1800s, fi: 1800-luvun alkupuoli}, years: [1800, 1850], en: first recorded, fi: ensimmäiset maininnat, from: dansogspil wiki-brus}
players: {en: "Four in pairs, or three alone", fi: Neljä pareittain tai kolme kukin yksin, from: pagat-brus dansogspil}
pack: {en: "36 cards, without 10, 4, 3 and 2 (disputed)", fi: "36 korttia ilman kymppejä, nelosia, kolmosia ja kakkosia (kiistanalainen)", from: pagat-brus dansogspil}
hand: {en: "Three cards, with a stock", fi: Kolme korttia ja nostopakka, from: dansogspil}
ranking_sources: pagat-brus
names:
  - {of: JC, en: Spids, fi: Spids, from: pagat-brus}
  - {of: KH, en: Brus, fi: Brus, from: pagat-brus}
  - {of: 8S, en: Galhund, fi: Galhund, from: pagat-brus}
  - {of: KC, en: Stodderkongen, fi: Stodderkongen, from: wiki-brus}
  - {of: 7, en: "frikort, hedninge", fi: "frikort, hedninge", from: pagat-brus}
  - {of: barking, en: risking, fi: riskeeraaminen, from: pagat-brus}
play:
  - {en: Nobody has to beat a card., fi: Yli ei ole pakko lyödä., from: dansogspil}
  - {en: "Risking a high card earns points, and there are double and triple tricks.", fi: "Korkean kortin riskeeraamisesta saa pisteitä, ja pelissä on kaksois- ja kolmoistikkejä.", from: pagat-brus wiki-brus}
  - en: In Ringkøbing in the 1950s and 60s, five tricks earned a stroke, and exactly 13 strokes won.
    fi: Ringkøbingissä sai 1950- ja 60-luvuilla viidestä tikistä viivan, ja pelin voitti tasan 13 viivalla.
    from: dansogspil
conflicts:
  - en: Wikipedia's pack runs from six to ace, with tens instead of fives, and calls the worthless K, Q, 8 and 10 windmills. We use the pack with fives.
    fi: Wikipedian pakka ulottuu kutosesta ässään, eli siinä on vitosten tilalla kympit. Kuninkaat, rouvat, kasit ja kympit ovat siellä ”tuulimyllyjä”. Me käytämme vitosellista pakkaa.
    from: wiki-brus
ours:
  - en: Pore has the pack, the hand, the five-trick deal and the 18-card order of this game.
    fi: Poreessa on sama pakka, käsi, viiden tikin jako ja 18 kortin järjestys kuin tässä pelissä.
gaps:
  - {en: What happens when a seven is led., fi: "Mitä tapahtuu, kun tikki aloitetaan seiskalla."}
  - {en: The special powers of K♣., fi: Ristikuninkaan erikoisvoimat.}
  - {en: "The details of risking, and of double and triple tricks.", fi: Riskeeraamisen sekä kaksois- ja kolmoistikkien yksityiskohdat.}
example: QD 8H QC 8D
