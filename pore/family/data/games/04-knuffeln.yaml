id: knuffeln
name: Knüffeln
inside: {en: in Knüffeln, fi: Knüffelnissä}
also: [Knueffeln]
branch: two
summary:
  en: In this North Frisian game, players talk openly and bluff. Five cards are always on top, and two suits are chosen for each deal.
  fi: Pohjoisfriisiläinen peli, jossa puhutaan ja hämätään avoimesti. Viisi korttia on aina ylimpänä, ja joka jakoon valitaan kaksi maata.
cover: 2H AC JC
place: {en: "North Frisia, Germany", fi: "Pohjois-Friisi, Saksa", at: [54.6, 9.1], label: [50, 74]}
records:
  - {when: 1924, years: [1924, 1924], en: described, fi: peli kuvataan, from: pagat-knuffeln}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: pagat-knuffeln}
pack: {en: "48 cards, without fives", fi: 48 korttia ilman vitosia, from: pagat-knuffeln}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: pagat-knuffeln}
ranking_sources: pagat-knuffeln
names:
  - {of: 2H, en: de Beste, fi: de Beste, gloss: {en: the best, fi: paras}, is_gloss_ours: true, from: pagat-knuffeln}
  - {of: 4C, en: de Wage, fi: de Wage, gloss: {en: the wagon, fi: vaunu}, is_gloss_ours: true, from: pagat-knuffeln}
  - {of: 8S, en: de Dulle, fi: de Dulle, gloss: {en: the mad one, fi: hullu}, is_gloss_ours: true, from: pagat-knuffeln}
  - {of: 9H, en: Harten Ol, fi: Harten Ol, gloss: {en: Old One of hearts, fi: herttavanhus}, is_gloss_ours: true, from: pagat-knuffeln}
  - {of: 9D, en: Ruten Ol, fi: Ruten Ol, gloss: {en: Old One of diamonds, fi: ruutuvanhus}, is_gloss_ours: true, from: pagat-knuffeln}
  - {of: chosen A, en: Frikortensteker, fi: Frikortensteker, gloss: {en: free-card beater, fi: vapaakortin kaataja}, from: pagat-knuffeln}
  - {of: chosen J, en: Frikortensteker, fi: Frikortensteker, gloss: {en: free-card beater, fi: vapaakortin kaataja}, from: pagat-knuffeln}
  - {of: chosen 6, en: Paas, fi: Paas, gloss: {en: pope, fi: paavi}, from: pagat-knuffeln}
  - {of: chosen 2, en: Twist, fi: Twist, from: pagat-knuffeln}
  - {of: chosen 3, en: Drist, fi: Drist, from: pagat-knuffeln}
  - {of: chosen 4, en: Hackenbiter, fi: Hackenbiter, gloss: {en: ankle-biter, fi: nilkanpurija}, from: pagat-knuffeln}
play:
  - {en: "Players may talk and bluff openly, and one partner directs the other.", fi: "Pöydässä saa puhua ja hämätä avoimesti, ja toinen pelikavereista ohjaa toista.", from: wiki-knuffeln}
conflicts:
  - {en: Wikipedia says that the tens may be left out instead of the fives., fi: Wikipedian mukaan vitosten sijasta voidaan poistaa kympit., from: wiki-knuffeln}
  - en: In a report from Hattstedt, six cards are dealt and two more are taken from the pile. It may describe only a part of the deal.
    fi: Hattstedtista kertovassa jutussa jaetaan kuusi korttia ja pakasta otetaan vielä kaksi. Juttu saattaa kuvata vain osan jaosta.
    from: hattstedt
example: 4D 8C AD 3S
