- en: "**Karniffel**, from Thuringia, has the family's oldest detailed rules, printed in 1783."
  fi: "Thüringenin **Karniffelin** säännöt painettiin vuonna 1783. Ne ovat suvun vanhimmat yksityiskohtaiset säännöt."
  from: wiki-karniffel
- en: "**Drużbart**, from Poland, is no longer played. Nothing could beat a led seven in it, though in one variant the top three cards could."
  fi: Puolalaista **Drużbartia** ei enää pelata. Siinä aloitusseiskaa ei voittanut mikään. Yhdessä muunnelmassa sen voittivat kuitenkin kolme ylintä korttia.
  from: wiki-druzbart
