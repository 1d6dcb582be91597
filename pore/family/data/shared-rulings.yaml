# Our rulings for every relative that can be played, where its sources are silent.
- en: The first dealer is drawn by lot, and the deal passes to the left. A game to a target ends the moment that it is reached.
  fi: Ensimmäinen jakaja arvotaan, ja jakovuoro siirtyy vasemmalle. Pistetavoitteeseen pelattava peli päättyy heti, kun tavoite täyttyy.
- en: The app refuses illegal moves, so penalties for them never arise. Table talk and signals are not played.
  fi: Sovellus estää sääntöjen vastaiset siirrot, joten niistä ei tarvitse rangaista. Pöytäpuhe ja merkinannot eivät ole mukana.
