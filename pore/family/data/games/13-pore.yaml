id: pore
name: Pore
inside: {en: in Pore, fi: Poreessa}
branch: four
is_branch_inferred: true
summary:
  en: Finland's member of the family, known from a single description.
  fi: Suvun suomalainen jäsen, joka tunnetaan yhdestä ainoasta kuvauksesta.
cover: JC KH 8S
place: {en: Finland; no locality is known, fi: Suomi; paikkakunta ei tiedossa, at: [62, 26], label: [89, 24]}
players: {en: "Four in pairs, or three alone; also two", fi: "Neljä pareittain tai kolme kukin yksin, myös kaksi", from: kurki-suonio}
pack: {en: "36 cards, without 10, 4, 3 and 2", fi: "36 korttia ilman kymppejä, nelosia, kolmosia ja kakkosia", from: kurki-suonio}
hand: {en: "Three cards, refilled from a stock", fi: "Kolme korttia, täydennetään pakasta", from: kurki-suonio}
ranking_sources: kurki-suonio
names:
  - {of: JC, en: Pystykorva, fi: Pystykorva, from: kurki-suonio}
  - {of: KH, en: Pore, fi: Pore, from: kurki-suonio}
  - {of: 8S, en: Rakki, fi: Rakki, from: kurki-suonio}
  - {of: KC, en: seikankaataja, fi: seikankaataja, from: kurki-suonio}
  - {of: 7, en: seiskat, fi: seiskat, from: kurki-suonio}
  - {of: barking, en: haukkuminen, fi: haukkuminen, from: kurki-suonio}
play:
  - en: Five tricks win the deal and put away a counter, or two if an opponent took no trick. The first side to put away all 12 wins.
    fi: Jaon voittaa viidellä tikillä, ja voittaja panee pois pelimerkin tai kaksi, jos vastustaja jäi ilman tikkejä. Pelin voittaa se, joka pääsee ensin eroon 12 merkistään.
    from: kurki-suonio
  - en: Two or three cards of one rank may be played together, and a player with Pore or Rakki may bark for a counter.
    fi: Kaksi tai kolme samanarvoista korttia saa lyödä yhdessä, ja Poreella tai Rakilla saa haukkua pelimerkin toivossa.
    from: kurki-suonio
ours:
  - en: No source puts Pore in a branch. We count it among the games with four chosen suits.
    fi: Mikään lähde ei sijoita Poretta suvun haaraan. Me luemme sen neljän valitun maan peleihin.
  - en: Pore has the pack, hand, five-trick deal and 18-card order of Danish Brus, the 12-point game of Bruus, and Voormsi's answer to a seven with K♣ and K♠. That is likeness, not descent.
    fi: Poreessa on Tanskan Brusin pakka, käsi, viiden tikin jako ja 18 kortin järjestys, Bruusin 12 pisteen peli sekä Voormsin tapa vastata seiskaan risti- ja patakuninkaalla. Yhdennäköisyys ei silti todista polveutumista.
  - en: Pystykorva is a spitz, pore a bubble and rakki a cur. We guess that the names translate Spitz, Bruus and Toller Hund.
    fi: Oma arvauksemme on, että nimet Pystykorva, Pore ja Rakki ovat käännöksiä nimistä Spitz, Bruus ja Toller Hund.
gaps:
  - {en: "When and where in Finland it was played, and how it got there.", fi: Milloin ja missä päin Suomea sitä pelattiin ja miten se tuli maahan.}
  - {en: Many details of play. The Rules page marks each place where we had to decide., fi: "Monet pelin yksityiskohdat. Säännöt-sivulle on merkitty jokainen kohta, jonka olemme joutuneet päättämään itse."}
example: QD 8H QC 8D
