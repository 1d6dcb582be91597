rooms:
  refused:
    many-claims: Täällä on pyydetty omaa nimeä takaisin tänään jo {most} kertaa. Yritä huomenna uudelleen.
claim:
  pick: Oletko ollut mukana ennenkin? Valitse nimesi.
  closed: Uusia ei juuri nyt oteta mukaan.
  namesake: "{name} on jo mukana. Oletko se sinä?"
  me: Kyllä, se olen minä
  another: Ei, minulla on vain sama nimi
  wait:
    class: Näytä tämä numero opettajalle, niin hän päästää sinut sisään. Voit sulkea sivun ja palata myöhemmin.
    table: Hyväksy tämä numero vanhassa selaimessasi tai kerro se muille pelaajille. Jos otit paikkasi linkin talteen, avaa se.
  not-me: Se en ole minä
  refused: Sinua ei päästetty sisään sillä nimellä.
  question: Onko tämä {name}, joka on vaihtanut selainta?
  check: Hänen näytöllään pitäisi näkyä numero {number}.
  grant: Päästä sisään
  refuse: Älä päästä
  grant-named: Päästä sisään {name} ({number})
