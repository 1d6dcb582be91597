id: karnoffel
name: Karnöffel
inside: {en: in Karnöffel, fi: Karnöffelissä}
also: [Karnoeffel]
branch: one
summary:
  en: This is the oldest game of the family. One suit is chosen for each deal, and its jack beats cards called the Devil, the Pope and the Kaiser.
  fi: Suvun vanhin peli. Joka jakoon valitaan yksi maa, ja sen sotilas voittaa kortit, joiden nimet ovat paholainen, paavi ja keisari.
cover: JH 7H 6H
has_german_suits: true
place: {en: "Nördlingen, Germany", fi: "Nördlingen, Saksa", at: [48.9, 10.5], label: [87, 91]}
records:
  - {when: 1426, years: [1426, 1426], en: first recorded, fi: ensimmäinen maininta, from: wiki-karnoffel parlett-karnoffel}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: wiki-karnoffel guardcaptain}
pack: {en: "48 German-suited cards, without aces", fi: 48 kortin saksalainen pakka ilman ässiä, from: wiki-karnoffel guardcaptain}
hand: {en: Five cards, fi: Viisi korttia, from: guardcaptain}
ranking_sources: period-games wiki-karnoffel
names:
  - {of: chosen J, en: Karnöffel, fi: Karnöffel, from: parlett-karnoffel}
  - {of: chosen 7, en: Devil, fi: Paholainen, gloss: {en: "Teufel, or Böse Sieben, the evil seven", fi: "Teufel tai Böse Sieben, paha seiska"}, from: wiki-karnoffel}
  - {of: chosen 6, en: Pope, fi: Paavi, gloss: {en: Papst, fi: Papst}, from: wiki-karnoffel}
  - {of: chosen 2, en: Kaiser, fi: Keisari, gloss: {en: the Emperor, fi: Kaiser}, from: wiki-karnoffel}
  - {of: chosen 3, en: Oberstecher, fi: Oberstecher, gloss: {en: Ober-beater, fi: Oberin kaataja}, from: wiki-karnoffel}
  - {of: chosen 4, en: Unterstecher, fi: Unterstecher, gloss: {en: Unter-beater, fi: Unterin kaataja}, from: wiki-karnoffel}
  - {of: chosen 5, en: Farbstecher, fi: Farbstecher, gloss: {en: suit-beater, fi: maan kaataja}, from: wiki-karnoffel}
play:
  - en: No detailed early rules survive. Von Leyden and Dummett pieced together today's rules from the Swiss game Kaiserspiel.
    fi: Tarkkoja varhaisia sääntöjä ei ole säilynyt. Von Leyden ja Dummett kokosivat nykyiset sveitsiläisen Kaiserspielin pohjalta.
    from: wiki-karnoffel
  - en: The game appears in a poem by Meissner from about 1450, and in a sermon that Geiler gave in 1496.
    fi: Pelistä kertovat jo Meissnerin runo noin vuodelta 1450 ja Geilerin saarna vuodelta 1496.
    from: parlett-karnoffel
conflicts:
  - {en: "Britannica dates the game to 1428, not 1426.", fi: Britannican mukaan vuosi on 1428 eikä 1426., from: britannica}
  - en: Wikipedia uses the name Kaiser for all the lower special cards, and not just for the two.
    fi: Wikipedia kutsuu keisareiksi kaikkia pienempiä erikoiskortteja eikä vain kakkosta.
    from: wiki-karnoffel
  - en: In today's rules the Karnöffel beats even the seven. But a passage in Grimm's dictionary, which has been traced to a book of 1517, says that it beat everything except the seven.
    fi: Nykysäännöissä Karnöffel voittaa seiskankin. Grimmin sanakirjan kohta, joka on jäljitetty vuoden 1517 kirjaan, sanoo sen voittaneen kaiken muun paitsi seiskan.
    from: timarit
gaps:
  - en: How it was really played in 1426, and whether there was betting.
    fi: Miten sitä oikeasti pelattiin vuonna 1426 ja oliko siinä panoksia.
example: QD 3H KD 6H
