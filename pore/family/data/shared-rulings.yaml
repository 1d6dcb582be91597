# Our rulings for every relative that can be played, where its sources are silent.
- en: The first dealer is chosen at random, and the turn to deal passes to the left. If a game is played to a certain score, it ends as soon as a side reaches it.
  fi: Ensimmäinen jakaja arvotaan, ja jakovuoro siirtyy vasemmalle. Pistetavoitteeseen pelattava peli päättyy heti, kun tavoite täyttyy.
- en: The app does not allow illegal moves, so it needs no penalties for them. Talking and signalling between partners are not part of the app's games.
  fi: Sovellus estää sääntöjen vastaiset siirrot, joten niistä ei tarvitse rangaista. Pelikaverille puhuminen ja merkkien antaminen eivät kuulu sovelluksen peleihin.
