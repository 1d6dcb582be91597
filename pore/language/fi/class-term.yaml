rooms:
  refused:
    much-homework: Yhdelle luokalle voi antaa enintään {most} läksyä.
    no-homework: Tätä ei voi antaa läksyksi. Se on ehkä poistettu.
    not-a-date: Tuo ei ole päivämäärä. Valitse päivä kalenterista tai jätä kenttä tyhjäksi.
    past-date: Tuo päivä on jo mennyt. Valitse myöhempi tai jätä kenttä tyhjäksi.
homework:
  title: Läksyt
  titled: "Läksy: {title}"
  do: Tee läksyt
  set: Anna läksy
  all: Kaikki läksyt
  about: Läksy odottaa jokaisen oppilaan etusivulla, kunnes se on tehty. Voit esittää sillä välin mitä tahansa.
  unfinished: Oppilaat saisivat vain valmiit vaiheet, eivätkä myöhemmät muutokset päivity läksyyn. Tee se ensin valmiiksi.
  due-date: Määräpäivä, jos haluat
  give: Anna läksyksi
  given: Läksy näkyy nyt oppilaiden etusivuilla.
  save-date: Tallenna päivä
  is-open: Oppilaat voivat tehdä tätä läksyä
  closed: Suljettu
  no-due: Ei määräpäivää
  due: Viimeistään {day}
  was-due: Määräpäivä oli {day}
  standing: {done: Tehty, started: Kesken, not-started: Aloittamatta}
  late: "{name} (myöhässä)"
  done-late: Tehty myöhässä
  go-on: Jatka siitä, mihin jäit
  gone: Tämä läksy ei ole enää auki.
  unknown: Läksyjäsi ei voi näyttää
  to-class: Siirry tunnille
  in-class-as: Olet tässä luokassa nimellä {name}.
results:
  title: Tulokset
  term: Koko lukukausi
  by: {lesson: Tunnit, question: Kysymykset, rule: Säännöt, belief: Väärinkäsitykset}
  columns: Sarakkeet
  summary: "{day} · {count:pupil} · oikein {right}/{asked}"
  question: Kysymys {number}
  right: Oikein {right}/{asked}
  commonest-miss: "Yleisin väärä vastaus: {answer} ({count})"
  next: Harjoitelkaa tätä seuraavalla tunnilla.
  rid: "Ei enää luule näin: {count}"
  all-rid: Tästä on päästy eroon.
  gone: "Näistä on päästy eroon: {beliefs}"
  none-left: Väärinkäsityksiä ei näytä olevan jäljellä.
  still: Näyttää yhä luulevan
  no-longer: Ei enää luule
  about-beliefs: Tämä perustuu kunkin oppilaan viimeisimpiin vastauksiin. Älä näytä tätä luokalle.
