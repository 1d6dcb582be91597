- en: "**Karniffel**, from Thuringia, has the family's oldest detailed rules, printed in 1783."
  fi: "Thüringenin **Karniffelin** säännöt painettiin vuonna 1783. Ne ovat suvun vanhimmat yksityiskohtaiset säännöt."
  from: wiki-karniffel
- en: "**Drużbart**, from Poland, has died out. Nothing beat its led sevens, or in one variant only the top three cards."
  fi: "Puolan **Drużbart** on kadonnut. Sen aloitusseiskaa ei voittanut mikään, paitsi yhdessä muunnelmassa kolme ylintä korttia."
  from: wiki-druzbart
