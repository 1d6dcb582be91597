id: knuffeln
name: Knüffeln
inside: {en: in Knüffeln, fi: Knüffelnissä}
also: [Knueffeln]
branch: two
summary:
  en: A North Frisian game of open talk and bluff, with two chosen suits and five permanent top cards.
  fi: Pohjoisfriisiläinen peli, jossa puhutaan ja hämätään avoimesti. Valittuja maita on kaksi ja pysyviä huippukortteja viisi.
cover: 2H AC JC
place: {en: "North Frisia, Germany", fi: "Pohjois-Friisi, Saksa", at: [54.6, 9.1], label: [50, 74]}
records:
  - {when: 1924, years: [1924, 1924], en: described, fi: peli kuvataan, from: pagat-knuffeln}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: pagat-knuffeln}
pack: {en: "48 cards, without fives", fi: 48 korttia ilman vitosia, from: pagat-knuffeln}
names:
  - {of: 2H, en: de Beste, fi: de Beste, from: pagat-knuffeln}
play:
  - {en: A side needs five of the nine tricks., fi: Joukkue tarvitsee viisi tikkiä yhdeksästä., from: pagat-knuffeln}
  - {en: "Five cards, de fief Olen, are always on top. The highest is 2♥.", fi: "Viisi korttia, de fief Olen, on aina ylimpänä. Korkein niistä on 2♥.", from: pagat-knuffeln}
  - en: In outline, the chosen suits rank A J 6 8/9 2 3 4 below those five, and the others from A K Q J 9 down to 2.
    fi: Pääpiirteissään niiden alapuolella valittujen maiden järjestys on A J 6 8/9 2 3 4 ja muiden A K Q J 9 ja siitä alas kakkoseen.
    from: wiki-knuffeln
  - {en: "Players may talk and bluff openly, and one partner directs the other.", fi: "Pöydässä saa puhua ja hämätä avoimesti, ja toinen pelikavereista ohjaa toista.", from: wiki-knuffeln}
conflicts:
  - {en: Wikipedia also allows for leaving out the tens instead of the fives., fi: Wikipedian mukaan vitosten sijasta voidaan poistaa kympit., from: wiki-knuffeln}
  - en: A report from Hattstedt has six cards dealt and two more taken from the pile. That may be only a part of the deal.
    fi: Hattstedtista kertovassa jutussa jaetaan kuusi korttia ja pakasta otetaan vielä kaksi. Se voi olla vain osa jaosta.
    from: hattstedt
ours:
  - {en: Nine tricks suggest a hand of nine cards., fi: "Koska tikkejä on yhdeksän, kädessä lienee yhdeksän korttia."}
gaps:
  - {en: The other four top cards., fi: Neljä muuta huippukorttia.}
  - {en: "Its rule for sevens, and what each partial trump beats.", fi: "Seiskojen sääntö ja se, mitä kukin osittainen valtti voittaa."}
  - {en: "Whether it has anything like barking, or leads of several cards.", fi: Onko pelissä mitään haukkumisen tapaista tai monen kortin aloituksia.}
