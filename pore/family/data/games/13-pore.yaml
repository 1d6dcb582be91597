id: pore
name: Pore
inside: {en: in Pore, fi: Poreessa}
branch: four
is_branch_inferred: true
summary:
  en: The family's game in Finnish, known from a single description. That probably goes back to a Danish book.
  fi: Suvun suomenkielinen peli, joka tunnetaan yhdestä ainoasta kuvauksesta. Se on luultavasti peräisin tanskalaisesta kirjasta.
cover: JC KH 8S
place: {en: Finland; no locality is known, fi: Suomi; paikkakunta ei tiedossa, at: [62, 26], label: [89, 24]}
records:
  - {when: 1973, years: [1973, 1973], en: "in a Finnish book, almost certainly", fi: lähes varmasti suomalaisessa kirjassa, from: kurki-suonio pagat-voormsi}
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
origin:
  game: brus
  facts:
    - en: A Finnish blog post retells Pore's rules from a card-game book by Kurki-Suonio, and calls it the family's Finnish game.
      fi: Suomalainen blogikirjoitus kertoo Poreen säännöt Kurki-Suonion korttipelikirjan mukaan ja sanoo sitä suvun kotimaiseksi versioksi.
      from: kurki-suonio
    - en: In 1998 Anthony Smith listed manuals that describe Danish Brus. Among them are Spillefuglen (ed. Herman Dedichen, Copenhagen 1952) and **Korttipelit ja pasianssit** (ed. Ilmo Kurki-Suonio, Helsinki 1973, pages 19–20; another edition in 1982).
      fi: Anthony Smith luetteli vuonna 1998 kirjoja, joissa kuvataan Tanskan Brus. Mukana ovat Spillefuglen (toim. Herman Dedichen, Kööpenhamina 1952) ja **Korttipelit ja pasianssit** (toim. Ilmo Kurki-Suonio, Helsinki 1973, sivut 19–20, myös painos 1982).
      from: pagat-voormsi
    - en: He notes that Danish and Finnish books alike ascribe the game to Jutland. He never uses the name Pore.
      fi: Hänen mukaansa sekä tanskalaiset että suomalaiset kirjat sanovat peliä jyllantilaiseksi. Nimeä Pore hän ei käytä.
      from: pagat-voormsi
  judgement:
    - en: Smith thinks that the Finnish text translates the Danish one, but he does not claim to be sure.
      fi: Smith arvelee, että suomenkielinen teksti on käännetty tanskalaisesta, mutta ei pidä asiaa varmana.
      from: pagat-voormsi
  inferences:
    - en: "**Almost certain:** that is the blog's book, and those pages are its account of Pore. We have seen neither book."
      fi: "**Lähes varmaa:** kyseessä on blogin mainitsema kirja, ja nuo sivut ovat sen kuvaus Poreesta. Emme ole nähneet kumpaakaan kirjaa."
    - en: "**Likely:** Pore is Danish Brus under Finnish names, and reached Finland in print. Spids, Brus and Galhund would have become Pystykorva (a spitz), Pore (a bubble) and Rakki (a cur)."
      fi: "**Todennäköistä:** Pore on Tanskan Brus suomalaisin nimin ja tuli Suomeen kirjan mukana. Nimistä Spids, Brus ja Galhund olisi tullut Pystykorva, Pore ja Rakki."
    - en: "**Not shown:** that it was ever a Finnish folk game, or that it was not."
      fi: "**Osoittamatta:** onko se koskaan ollut suomalainen kansanpeli vai ei."
    - en: "Our rules of Danish Brus draw on Spillefuglen too, so their agreement with Pore is no independent proof. Nor is it complete: only Pore has void tricks and reshuffles the discards."
      fi: "Myös meidän Tanskan Brusin sääntömme nojaavat Spillefuglen-kirjaan, joten yhtäläisyys ei ole riippumaton todiste. Se ei ole täydellinenkään: vain Poreessa on tyhjät tikit ja poistopinon sekoitus."
ours:
  - en: No source puts Pore in a branch. We count it among the games with four chosen suits.
    fi: Mikään lähde ei sijoita Poretta suvun haaraan. Me luemme sen neljän valitun maan peleihin.
  - en: "Pore has the pack, hand, five-trick deal and 18-card order of Danish Brus. That game also has the twelve counters to be rid of, and the whole king chain: K♣, K♠ and, by agreement, a top card."
    fi: "Poreessa on Tanskan Brusin pakka, käsi, viiden tikin jako ja 18 kortin järjestys. Samassa pelissä on myös kaksitoista pois pantavaa merkkiä ja koko kuningasketju: K♣, K♠ ja sovittaessa huippukortti."
gaps:
  - {en: Many details of play. The Rules page marks each place where we had to decide., fi: "Monet pelin yksityiskohdat. Säännöt-sivulle on merkitty jokainen kohta, jonka olemme joutuneet päättämään itse."}
  - en: Whether, when and where it was ever a folk game in Finland.
    fi: Onko sitä koskaan pelattu Suomessa kansanpelinä, ja jos on, missä ja milloin.
example: QD 8H QC 8D
