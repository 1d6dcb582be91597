id: pore
name: Pore
inside: {en: in Pore, fi: Poreessa}
branch: four
is_branch_inferred: true
summary:
  en: This is the family's Finnish-language game. We know it from a single description, which probably goes back to a Danish book.
  fi: Suvun suomenkielinen peli tunnetaan yhdestä ainoasta kuvauksesta. Kuvaus on luultavasti peräisin tanskalaisesta kirjasta.
cover: JC KH 8S
place: {en: Finland; no locality is known, fi: Suomi; paikkakunta ei tiedossa, at: [62, 26], label: [89, 24]}
records:
  - {when: 1973, years: [1973, 1973], en: "in a Finnish book, almost certainly", fi: lähes varmasti suomalaisessa kirjassa, from: kurki-suonio pagat-voormsi}
players: {en: "Four in pairs, or three with no teams; also two", fi: "Neljä pareittain tai kolme ilman joukkueita, myös kaksi", from: kurki-suonio}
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
  - en: Five tricks win the deal. The winners put away one counter, or two if an opponent took no trick. The first side to put away all 12 of its counters wins the game.
    fi: Jaon voittaa viidellä tikillä, ja voittaja panee pois pelimerkin tai kaksi, jos vastustaja jäi ilman tikkejä. Pelin voittaa se, joka pääsee ensin eroon 12 merkistään.
    from: kurki-suonio
  - en: Two or three cards of the same rank may be played together. A player with Pore (K♥) or Rakki (8♠) may bark, which is a bet of one counter on winning the trick.
    fi: Kaksi tai kolme samanarvoista korttia saa lyödä yhdessä. Poreella (K♥) tai Rakilla (8♠) saa haukkua eli lyödä pelimerkistä vetoa, että voittaa tikin.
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
    - en: He notes that both Danish and Finnish books say that the game comes from Jutland. He never uses the name Pore.
      fi: Hänen mukaansa sekä tanskalaiset että suomalaiset kirjat sanovat peliä jyllantilaiseksi. Nimeä Pore hän ei käytä.
      from: pagat-voormsi
  judgement:
    - en: Smith thinks that the Finnish text is a translation of the Danish one, but he does not claim to be sure.
      fi: Smith arvelee, että suomenkielinen teksti on käännetty tanskalaisesta, mutta ei pidä asiaa varmana.
      from: pagat-voormsi
  inferences:
    - en: "**Almost certain:** the Finnish book on Smith's list is the one that the blog used, and those pages describe Pore. We have seen neither the Finnish nor the Danish book."
      fi: "**Lähes varmaa:** Smithin mainitsema suomalainen kirja on sama, jota blogi käytti, ja noilla sivuilla kuvataan Pore. Emme ole nähneet suomalaista emmekä tanskalaista kirjaa."
    - en: "**Likely:** Pore is Danish Brus under Finnish names, and reached Finland in a book. If so, Spids, Brus and Galhund became Pystykorva (a spitz dog), Pore (a bubble) and Rakki (a mutt)."
      fi: "**Todennäköistä:** Pore on Tanskan Brus suomalaisin nimin ja tuli Suomeen kirjan mukana. Nimistä Spids, Brus ja Galhund olisi tullut Pystykorva, Pore ja Rakki."
    - en: "**Not known:** nothing shows whether or not it was ever a Finnish folk game."
      fi: "**Ei tiedossa:** mikään ei osoita, onko se koskaan ollut suomalainen kansanpeli vai ei."
    - en: Our rules for Danish Brus are partly based on Spillefuglen too, so their likeness to Pore is not independent proof. The two games also differ. Only in Pore can a trick be won by nobody, and only in Pore are the discards shuffled to make a new stock.
      fi: Myös käyttämämme Tanskan Brusin säännöt perustuvat osittain Spillefuglen-kirjaan, joten niiden yhtäläisyys Poreen kanssa ei ole riippumaton todiste. Peleissä on erojakin. Vain Poreessa tikki voi jäädä ilman voittajaa, ja vain siinä poistopino sekoitetaan uudeksi pakaksi.
ours:
  - en: No source says which branch of the family Pore belongs to. We count it among the games that have special cards in all four suits.
    fi: Mikään lähde ei kerro, mihin suvun haaraan Pore kuuluu. Me luemme sen peleihin, joissa erikoiskortteja on kaikissa neljässä maassa.
  - en: "Pore and Danish Brus have the same pack, the same size of hand, and the same 18 strong cards in the same order. In both, five tricks win a deal, and you try to get rid of twelve counters. Danish Brus also has the whole king chain: K♣, then K♠ and, if the players agree, one of the top three cards."
    fi: "Poreessa ja Tanskan Brusissa on sama pakka, samankokoinen käsi ja samat 18 vahvaa korttia samassa järjestyksessä. Kummassakin jaon voittaa viidellä tikillä ja kahdestatoista merkistä yritetään päästä eroon. Tanskan Brusissa on myös koko kuningasketju: K♣, sitten K♠ ja sovittaessa huippukortti."
gaps:
  - {en: Many details of play. The Rules page marks each place where we had to decide., fi: "Monet pelin yksityiskohdat. Säännöt-sivulle on merkitty jokainen kohta, jonka olemme joutuneet päättämään itse."}
  - en: Whether, when and where it was ever a folk game in Finland.
    fi: Onko sitä koskaan pelattu Suomessa kansanpelinä, ja jos on, missä ja milloin.
example: QD 8H QC 8D
