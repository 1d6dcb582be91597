id: kaiserspiel
name: Kaiserspiel
inside: {en: in Kaiserspiel, fi: Kaiserspielissä}
also: [Kaiserjass]
branch: one
summary:
  en: This game is still played in central Switzerland. Karnöffel's lost rules were pieced together from it.
  fi: Tätä pelataan yhä Keski-Sveitsissä, ja sen pohjalta on koottu Karnöffelin kadonneet säännöt.
cover: JS 6S 3S
place: {en: "Nidwalden, Switzerland", fi: "Nidwalden, Sveitsi", at: [47.0, 8.4], label: [52, 91]}
records:
  - {when: 1496, years: [1496, 1496], en: the name is linked to Karnöffel, fi: nimi yhdistetään Karnöffeliin, from: pagat-kaiserjass nidwalden-museum}
players: {en: "Four or six, in two teams with a captain each", fi: "Neljä tai kuusi kahtena joukkueena, kummallakin kapteeni", from: pagat-kaiserjass}
pack: {en: "Swiss: 40 cards without eights and nines in Nidwalden, 48 in parts of Obwalden, Uri and Lucerne", fi: "Sveitsiläinen: Nidwaldenissa 40 korttia ilman kaseja ja ysejä, paikoin Obwaldenissa, Urissa ja Luzernissa 48", from: pagat-kaiserjass}
hand: {en: Five cards (the sources disagree), fi: Viisi korttia (lähteet ovat eri mieltä), from: wiki-karnoffel gamefarm}
names:
  - {of: chosen K, en: Fuil, fi: Fuil, from: parlett}
play:
  - {en: "Play goes anticlockwise, and three tricks win the deal. The rules differ from place to place.", fi: "Vuoro kiertää vastapäivään, ja jaon voittaa kolmella tikillä. Säännöt vaihtelevat paikkakunnittain.", from: wiki-kaisern wiki-karnoffel dewiki-kaisern}
  - en: One suit is chosen, and the others rank K Q J 10 (9 8) 7 6 5 4 3 2. The four Banners, which stand for the tens, are usually trumps too, and are then called Kaisers. The Banner in the suit of bells is called Mugg.
    fi: Yksi maa on valittu, ja muiden järjestys on K Q J 10 (9 8) 7 6 5 4 3 2. Neljä lippukorttia eli kymppiä ovat yleensä myös valtteja, ja silloin niitä sanotaan keisareiksi. Kulkusmaan lippukortin nimi on Mugg.
    from: wiki-kaisern luzerner-zeitung
  - en: There are six full trumps, and four that beat only some cards. The six of the chosen suit beats kings, while its three beats queens but not kings. Its king, queen and seven are not trumps.
    fi: Täysiä valtteja on kuusi, ja lisäksi neljä valttia voittaa vain osan korteista. Valitun maan kutonen voittaa kuninkaat, kolmonen taas rouvat mutta ei kuninkaita. Valitun maan kuningas, rouva ja seiska eivät ole valtteja.
    from: parlett
  - en: The chosen seven wins only if it is led, and even then it loses to the chosen jack.
    fi: Valitun maan seiska voittaa vain aloituskorttina, ja silloinkin se häviää valitun maan sotilaalle.
    from: parlett
  - en: A deal is worth 4 points at first. A player who announces a Kaiser offers to raise that by 1 or 3 points.
    fi: Jaon arvo on aluksi 4 pistettä. Keisarin ilmoittaja ehdottaa samalla 1 tai 3 pisteen korotusta.
    from: parlett
  - {en: Partners signal to each other with a fixed set of gestures., fi: Pelikaverit viestivät toisilleen vakiintuneilla eleillä., from: nidwalden-museum}
conflicts:
  - en: David Parlett says that everyone is dealt seven cards. Other sources say five, and give five for the game of the 1800s too.
    fi: Parlettin mukaan jokainen saa seitsemän korttia. Muissa lähteissä kortteja on viisi, myös 1800-luvun pelissä.
    from: parlett wiki-karnoffel gamefarm
gaps:
  - {en: The full order of the cards., fi: Korttien koko arvojärjestys.}
  - {en: Which cards are called Jos and Füfi., fi: Mitkä kortit ovat nimeltään Jos ja Füfi.}
  - {en: Whether several cards may be led at once., fi: Saako tikin aloittaa monella kortilla.}
