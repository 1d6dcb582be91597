id: styrivolt
name: Stýrivolt
inside: {en: in Stýrivolt, fi: Stýrivoltissa}
branch: two
summary:
  en: The Faroese game with two chosen suits, whose sevens are called lambs.
  fi: Färsaarten peli, jossa valittuja maita on kaksi ja niiden seiskoja sanotaan karitsoiksi.
cover: AS JS 7S
place: {en: The Faroes, fi: Färsaaret, at: [62.0, -6.8], label: [62, 24]}
records:
  - {when: 1648, years: [1648, 1648], en: named in Sweden, fi: mainitaan Ruotsissa, from: pagat-styrivolt parlett}
  - {when: 1774, years: [1774, 1774], en: rules in Danish, fi: tanskankieliset säännöt, from: pagat-styrivolt parlett}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: parlett}
pack: {en: "48 cards, without tens", fi: 48 korttia ilman kymppejä, from: parlett}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: parlett}
names:
  - {of: chosen A, en: stýrivolt, fi: stýrivolt, from: parlett}
  - {of: chosen J, en: karnifl, fi: karnifl, from: parlett}
  - {of: chosen 6, en: "pavstar, now postman", fi: "pavstar, nykyään postinkantaja", from: pagat-styrivolt}
  - {of: chosen 7, en: lamb, fi: karitsa, from: parlett}
play:
  - {en: The first side to take five tricks wins., fi: "Se joukkue voittaa, joka saa ensin viisi tikkiä.", from: parlett}
  - en: The five top cards are a two, a four, an eight and two nines. With the chosen aces and jacks, which come next, they make the nine stikkar.
    fi: Viisi ylintä korttia ovat yksi kakkonen, nelonen ja kasi sekä kaksi ysiä. Niiden jälkeen tulevat valittujen maiden ässät ja sotilaat. Näiden yhdeksän kortin nimi on stikkar.
    from: parlett wiki-styrivolt
  - en: In outline, the chosen suits rank A J 6 8/9 2 3 4 K Q 5, and the others from A K Q J 9 down to 2. The chosen 6, 2, 3 and 4 beat only certain cards.
    fi: Pääpiirteissään valittujen maiden järjestys on A J 6 8/9 2 3 4 K Q 5 ja muiden A K Q J 9 ja siitä alas kakkoseen. Valitut kutoset, kakkoset, kolmoset ja neloset voittavat vain tietyt kortit.
    from: wiki-styrivolt parlett
  - en: A chosen seven cannot be beaten when it is led, and is useless otherwise.
    fi: Valitun maan seiska on aloituskorttina voittamaton ja muuten hyödytön.
    from: wiki-styrivolt
gaps:
  - {en: "The suits of the five top cards: our copies had lost the symbols.", fi: "Viiden ylimmän kortin maat: tunnukset olivat kadonneet lukemistamme kopioista."}
  - {en: "What each partial trump beats, and how a tie between the two chosen suits is settled.", fi: "Mitä kukin osittainen valtti voittaa ja miten valittujen maiden tasatilanne ratkaistaan."}
  - {en: "Whether it has anything like barking, or leads of several cards.", fi: Onko pelissä mitään haukkumisen tapaista tai monen kortin aloituksia.}
