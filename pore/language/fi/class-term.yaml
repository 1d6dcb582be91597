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
  unfinished: Oppilaat saisivat vain valmiit vaiheet, eivätkä myöhemmät muutokset päivity läksyyn. Tee tehtävä ensin valmiiksi editorissa.
  due-date: Palautuspäivä (valinnainen)
  give: Anna läksyksi
  given: Läksy näkyy nyt oppilaiden etusivuilla.
  save-date: Tallenna päivä
  is-open: Oppilaat voivat tehdä tätä läksyä
  closed: Suljettu
  no-due: Ei palautuspäivää
  due: Viimeistään {day}
  was-due: Palautuspäivä oli {day}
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
  rid: Korjaantunut {count} oppilaalla
  all-rid: Kukaan ei näytä enää luulevan näin.
  gone: "Nämä ovat korjaantuneet: {beliefs}"
  none-left: Väärinkäsityksiä ei näytä olevan jäljellä.
  still: Näyttää yhä luulevan näin
  no-longer: Korjaantunut
  about-beliefs: Tämä perustuu kunkin oppilaan viimeisimpiin vastauksiin. Älä näytä tätä luokalle.
