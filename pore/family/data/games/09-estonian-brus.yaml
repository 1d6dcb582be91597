id: estonian-brus
name: {en: Estonian Brus, fi: Viron Brus}
inside: {en: in Estonian Brus, fi: Viron Brusissa}
branch: four
summary:
  en: This game is known from Estonia's Swedish-speaking islands, just across the gulf from Finland. Only a short description exists.
  fi: Peli tunnetaan Viron ruotsinkielisiltä saarilta aivan Suomenlahden takaa. Siitä on vain lyhyt kuvaus.
cover: 7C 7S 7H
place: {en: Estonia's Swedish-speaking islands, fi: Viron ruotsinkieliset saaret, at: [59.0, 23.2], label: [72, 42]}
records:
  - {when: 1855, years: [1855, 1855], en: recorded by Russwurm, fi: Russwurm kirjaa pelin, from: wiki-brus}
players: {en: Four (stated for Danish and Estonian Brus together), fi: Neljä (tieto koskee Tanskan ja Viron Brusia yhdessä), from: wiki-brus}
pack: {en: 36 cards (also stated for both games together), fi: 36 korttia (tieto koskee molempia yhdessä), from: wiki-brus}
names:
  - {of: 7, en: friare, fi: friare, from: wiki-brus}
play:
  - {en: The three top cards are the usual ones of the Brus games., fi: Kolme ylintä korttia ovat samat kuin Brus-peleissä yleensä., from: wiki-brus}
  - {en: "The aim is five tricks, presumably out of nine.", fi: "Tavoitteena on viisi tikkiä, oletettavasti yhdeksästä.", from: wiki-brus}
gaps:
  - {en: "The order of the top three, and the rest of the ranking.", fi: Kolmen ylimmän kortin järjestys ja koko muu arvojärjestys.}
  - {en: "Nearly everything else, such as how sevens work, whether there is barking, whether several cards may be led at once, and how to score.", fi: "Lähes kaikki muukin: seiskat, haukkuminen, monen kortin aloitukset ja pistelasku."}
