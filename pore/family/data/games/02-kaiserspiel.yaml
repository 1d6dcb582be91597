id: kaiserspiel
name: Kaiserspiel
inside: {en: in Kaiserspiel, fi: Kaiserspielissä}
also: [Kaiserjass]
branch: one
summary:
  en: Still played in central Switzerland, and the model from which Karnöffel's lost rules were rebuilt.
  fi: Tätä pelataan yhä Keski-Sveitsissä, ja sen pohjalta on koottu Karnöffelin kadonneet säännöt.
cover: JS 6S 3S
place: {en: "Nidwalden, Switzerland", fi: "Nidwalden, Sveitsi", at: [47.0, 8.4], label: [52, 91]}
records:
  - {when: 1496, years: [1496, 1496], en: the name is linked to Karnöffel, fi: nimi yhdistetään Karnöffeliin, from: pagat-kaiserjass nidwalden-museum}
players: {en: "Four or six, in two teams with a captain each", fi: "Neljä tai kuusi kahtena joukkueena, joilla on kapteenit", from: pagat-kaiserjass}
pack: {en: "Swiss: 40 cards without eights and nines in Nidwalden, 48 in parts of Obwalden, Uri and Lucerne", fi: "Sveitsiläinen: Nidwaldenissa 40 korttia ilman kaseja ja ysejä, paikoin Obwaldenissa, Urissa ja Luzernissa 48", from: pagat-kaiserjass}
hand: {en: Five cards (disputed), fi: Viisi korttia (kiistanalainen), from: wiki-karnoffel gamefarm}
names:
  - {of: chosen K, en: Fuil, fi: Fuil, from: parlett}
play:
  - {en: "Play goes anticlockwise, and three tricks win the deal. The rules differ from place to place.", fi: "Vuoro kiertää vastapäivään, ja jaon voittaa kolmella tikillä. Säännöt vaihtelevat paikkakunnittain.", from: wiki-kaisern wiki-karnoffel dewiki-kaisern}
  - en: Plain suits rank K Q J 10 (9 8) 7 6 5 4 3 2. The four Banners usually join the trumps as Kaisers; the Banner of Bells is called Mugg.
    fi: Tavallisten maiden järjestys on K Q J 10 (9 8) 7 6 5 4 3 2. Neljä lippukorttia ovat yleensä valtteja, ”keisareita”. Kulkusmaan lippukortin nimi on Mugg.
    from: wiki-kaisern luzerner-zeitung
  - en: There are six full trumps and four partial ones. The chosen six beats kings, while the chosen three beats queens but not kings. The chosen king, queen and seven are not trumps.
    fi: Täysiä valtteja on kuusi ja osittaisia neljä. Valitun maan kutonen voittaa kuninkaat, kolmonen taas rouvat mutta ei kuninkaita. Valitun maan kuningas, rouva ja seiska eivät ole valtteja.
    from: parlett
  - en: The chosen seven wins only if it is led, and even then it loses to the chosen jack.
    fi: Valitun maan seiska voittaa vain aloituskorttina, ja silloinkin se häviää valitun maan sotilaalle.
    from: parlett
  - en: A deal starts at 4 points. Whoever declares a Kaiser offers to raise that by 1 or 3.
    fi: Jaon arvo on aluksi 4 pistettä. Keisarin ilmoittaja ehdottaa samalla 1 tai 3 pisteen korotusta.
    from: parlett
  - {en: Partners signal with a fixed code of gestures., fi: Pelikaverit viestivät toisilleen vakiintuneilla eleillä., from: nidwalden-museum}
conflicts:
  - en: Parlett deals seven cards each. Other sources deal five, also for the game of the 1800s.
    fi: Parlettin mukaan jokainen saa seitsemän korttia. Muissa lähteissä kortteja on viisi, myös 1800-luvun pelissä.
    from: parlett wiki-karnoffel gamefarm
gaps:
  - {en: The full order of the cards., fi: Korttien koko arvojärjestys.}
  - {en: Which cards are called Jos and Füfi., fi: Mitkä kortit ovat nimeltään Jos ja Füfi.}
  - {en: Whether several cards may be led at once., fi: Saako tikin aloittaa monella kortilla.}
