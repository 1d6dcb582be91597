id: voormsi
name: Voormsi
inside: {en: in Voormsi, fi: Voormsissa}
branch: four
summary:
  en: This game is played in Greenland, farther from Finland than any other in the family. Yet K♣ beats a led seven, just as it does in Pore.
  fi: Mitään muuta suvun peliä ei pelata yhtä kaukana Suomesta kuin tätä grönlantilaista. Silti siinäkin seiska kaadetaan ristikuninkaalla.
cover: JC KH 3D
place: {en: Greenland, fi: Grönlanti, at: [64.2, -51.7], label: [23, 9]}
players: {en: Four; also three or two, fi: "Neljä, myös kolme tai kaksi", from: pagat-voormsi}
pack: {en: "Pore's 36 cards, now with 3♦ in place of K♦", fi: "Poreen 36 korttia, mutta ruutukuninkaan tilalla on nykyään 3♦", from: pagat-voormsi}
hand: {en: "Four cards, refilled from a stock", fi: "Neljä korttia, täydennetään pakasta", from: parlett}
ranking_sources: pagat-voormsi parlett
names:
  - {of: JC, en: "Toqu, Toqutsit", fi: "Toqu, Toqutsit", gloss: {en: "death, your executioner", fi: "kuolema, pyövelisi"}, from: pagat-voormsi}
  - {of: KH, en: Voormsi, fi: Voormsi, from: pagat-voormsi}
  - {of: barking, en: (not announced), fi: (ei ilmoiteta), from: pagat-voormsi}
conflicts:
  - en: One copy of Wikipedia's article says in its text that Toqu is J♠, but in its summary box that it is J♣.
    fi: Yhdessä Wikipedia-artikkelin kopiossa Toqu on leipätekstissä J♠ mutta tietolaatikossa J♣.
    from: wiki-voormsi
ours:
  - en: K♣ beats a led seven and K♠ beats that K♣, as in Pore's king chain. But here K♠ must come straight after K♣, so Danish Brus is closer to Pore.
    fi: Aloitusseiskaan vastataan ristikuninkaalla ja siihen patakuninkaalla kuten Poreen kuningasketjussa. Tässä patakuningas on kuitenkin lyötävä heti, joten Tanskan Brus on lähempänä Poretta.
gaps:
  - {en: How old the game is., fi: Kuinka vanha peli on.}
example: 7H KC 9D KS
