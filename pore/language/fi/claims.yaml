rooms:
  refused:
    many-claims: Tässä huoneessa on pyydetty vanhaa nimeä tänään jo {most} kertaa. Yritä huomenna uudelleen.
claim:
  pick: Oletko ollut mukana ennenkin? Valitse nimesi.
  closed: Ovi on kiinni uusilta tulijoilta.
  namesake: "{name} on jo mukana. Oletko se sinä?"
  me: Kyllä, se olen minä
  another: Ei, olen hänen kaimansa
  wait:
    class: Näytä tämä numero opettajalle, niin hän päästää sinut sisään. Voit sulkea sivun ja palata myöhemmin.
    table: Hyväksy tämä numero vanhassa selaimessasi tai kerro se muille pelaajille. Jos otit paikkasi linkin talteen, avaa se.
  not-me: En olekaan hän
  refused: Sinua ei päästetty sisään sillä nimellä.
  question: "Onko tämä {name} uudella selaimella?"
  check: Hänen näytöllään pitäisi näkyä numero {number}.
  grant: Päästä sisään
  refuse: Älä päästä
  grant-named: Päästä sisään {name} ({number})
