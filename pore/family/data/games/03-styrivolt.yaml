id: styrivolt
name: Stýrivolt
inside: {en: in Stýrivolt, fi: Stýrivoltissa}
branch: two
summary:
  en: This game comes from the Faroe Islands. Two suits are chosen for each deal, and their sevens are called lambs.
  fi: Färsaarten peli, jossa joka jakoon valitaan kaksi maata. Niiden seiskoja sanotaan karitsoiksi.
cover: AS JS 7S
place: {en: The Faroes, fi: Färsaaret, at: [62.0, -6.8], label: [62, 24]}
records:
  - {when: 1648, years: [1648, 1648], en: mentioned in Sweden, fi: mainitaan Ruotsissa, from: pagat-styrivolt parlett}
  - {when: 1774, years: [1774, 1774], en: rules in Danish, fi: tanskankieliset säännöt, from: pagat-styrivolt parlett}
players: {en: "Four, in pairs", fi: "Neljä, pareittain", from: parlett}
pack: {en: "48 cards, without tens", fi: 48 korttia ilman kymppejä, from: parlett}
hand: {en: Nine cards, fi: Yhdeksän korttia, from: parlett}
ranking_sources: pagat-styrivolt
names:
  - {of: 2H, en: Fuglurin, fi: Fuglurin, gloss: {en: the bird, fi: lintu}, from: pagat-styrivolt}
  - {of: 4C, en: Fýrikurin, fi: Fýrikurin, from: pagat-styrivolt}
  - {of: 8S, en: Áttuni, fi: Áttuni, gloss: {en: the eight, fi: kasi}, from: pagat-styrivolt}
  - {of: 9H, en: Hoygarðsryssa, fi: Hoygarðsryssa, gloss: {en: hay-yard mare, fi: heinätarhan tamma}, from: pagat-styrivolt}
  - {of: 9D, en: Rútar-ryssa, fi: Rútar-ryssa, gloss: {en: mare of diamonds, fi: ruututamma}, from: pagat-styrivolt}
  - {of: chosen A, en: stýrivolt, fi: stýrivolt, from: pagat-styrivolt parlett}
  - {of: chosen J, en: karnifl, fi: karnifl, from: pagat-styrivolt parlett}
  - {of: chosen 6, en: postman, fi: postinkantaja, gloss: {en: "postar, once pavstar", fi: "postar, ennen pavstar"}, from: pagat-styrivolt}
  - {of: chosen 2, en: tvistar, fi: tvistar, from: pagat-styrivolt}
  - {of: chosen 3, en: tristar, fi: tristar, from: pagat-styrivolt}
  - {of: chosen 4, en: unfortunate, fi: onneton, gloss: ólukkur, from: pagat-styrivolt}
  - {of: chosen 7, en: lamb, fi: karitsa, gloss: lomb, from: pagat-styrivolt}
  - {of: chosen 5, en: trader, fi: kauppias, gloss: keypmenn, from: pagat-styrivolt}
example: 5C KC 3H 2S
