# Each source is credited to its original. `read_in_copy` says that some of it was read elsewhere;
# an address is then the original's, or its site's index if the page's own is not known.

kurki-suonio:
  title:
    en: Kurki-Suonio, Korttipeli ja pasianssit (year not known), as one Finnish blog post retells it and spells its title
    fi: Kurki-Suonio, Korttipeli ja pasianssit (vuosi ei tiedossa); sisältö ja kirjan nimi yhden blogikirjoituksen mukaan
parlett:
  title: David Parlett, The Penguin Book of Card Games
parlett-karnoffel:
  title: "David Parlett, Historic Card Games: Karnöffel"
  url: https://www.parlettgames.uk/histocs/karnoeffel.html

pagat-kaiserjass: {title: "pagat.com: Kaiserjass", url: "https://www.pagat.com/karnoeffel/", read_in_copy: true}
pagat-styrivolt: {title: "pagat.com: Stýrivolt", url: "https://www.pagat.com/karnoeffel/", read_in_copy: true}
pagat-knuffeln: {title: "pagat.com: Knüffeln", url: "https://www.pagat.com/karnoeffel/knueffeln.html"}
pagat-alkort: {title: "pagat.com: Alkort", url: "https://www.pagat.com/karnoeffel/alkort.html", read_in_copy: true}
pagat-treikort: {title: "pagat.com: Treikort", url: "https://www.pagat.com/karnoeffel/treikort.html"}
pagat-bruus: {title: "pagat.com: Bruus", url: "https://www.pagat.com/karnoeffel/bruus.html"}
pagat-brus: {title: "pagat.com: Brus", url: "https://www.pagat.com/karnoeffel/", read_in_copy: true}
pagat-braus: {title: "pagat.com: Bräus", url: "https://www.pagat.com/karnoeffel/braus.html"}
pagat-voormsi: {title: "pagat.com: Voormsi", url: "https://www.pagat.com/karnoeffel/", read_in_copy: true}

wiki-karnoffel: {title: "Wikipedia: Karnöffel", url: "https://en.wikipedia.org/wiki/Karn%C3%B6ffel", read_in_copy: true}
wiki-kaisern: {title: "Wikipedia: Kaisern", url: "https://en.wikipedia.org/wiki/Kaisern", read_in_copy: true}
wiki-styrivolt: {title: "Wikipedia: Styrivolt", url: "https://en.wikipedia.org/wiki/Styrivolt", read_in_copy: true}
wiki-knuffeln: {title: "Wikipedia: Karnüffel", url: "https://en.wikipedia.org/wiki/Karn%C3%BCffel", read_in_copy: true}
wiki-bruus: {title: "Wikipedia: Bruus", url: "https://en.wikipedia.org/wiki/Bruus", read_in_copy: true}
wiki-brus: {title: "Wikipedia: Brus (card game)", url: "https://en.wikipedia.org/wiki/Brus_(card_game)", read_in_copy: true}
wiki-icelandic-brus: {title: "Wikipedia: Brús", url: "https://en.wikipedia.org/wiki/Br%C3%BAs"}
wiki-braus: {title: "Wikipedia: Bräus", url: "https://en.wikipedia.org/wiki/Br%C3%A4us", read_in_copy: true}
wiki-voormsi: {title: "Wikipedia: Voormsi", url: "https://en.wikipedia.org/wiki/Voormsi", read_in_copy: true}
wiki-druzbart: {title: "Wikipedia: Drużbart", url: "https://en.wikipedia.org/wiki/Dru%C5%BCbart", read_in_copy: true}
wiki-karniffel: {title: "Wikipedia: Karniffel", url: "https://en.wikipedia.org/wiki/Karniffel", read_in_copy: true}
dewiki-kaisern:
  title: {en: "German Wikipedia: Kaisern (Kartenspiel)", fi: "Saksankielinen Wikipedia: Kaisern (Kartenspiel)"}
  url: https://de.wikipedia.org/wiki/Kaisern_(Kartenspiel)
  read_in_copy: true
dewiki-bruus:
  title: {en: "German Wikipedia: Bruus", fi: "Saksankielinen Wikipedia: Bruus"}
  url: https://de.wikipedia.org/wiki/Bruus
  read_in_copy: true
ndswiki-bruus:
  title: {en: "Low German Wikipedia: Bruus (Koortenspeel)", fi: "Alasaksankielinen Wikipedia: Bruus (Koortenspeel)"}
  url: https://nds.wikipedia.org/wiki/Bruus_(Koortenspeel)
wikibooks-braus:
  title: {en: "German Wikibooks: Bräus", fi: "Saksankielinen Wikibooks: Bräus"}
  url: https://de.wikibooks.org/wiki/Kartenspiele:_Br%C3%A4us

guardcaptain:
  title:
    en: Karnöffel rules, once at home.earthlink.net/~guardcaptain
    fi: Karnöffelin säännöt, aiemmin osoitteessa home.earthlink.net/~guardcaptain
  read_in_copy: true
period-games: {title: "periodgames.rokeclif.org: Karnöffel", url: "http://periodgames.rokeclif.org/games/card-games/karnoeffel"}
britannica: {title: Encyclopaedia Britannica, url: "http://www.britannica.com/print/topic/1232595"}
timarit:
  title: {en: "Timarit.is, page 7618176", fi: "Timarit.is, sivu 7618176"}
  url: https://timarit.is/page/7618176
nidwalden-museum: {title: "Nidwaldner Museum: Kaiserjassen", url: "https://nidwaldner-museum.ch/objekte-aus-der-sammlung/kaiserjassen/"}
luzerner-zeitung:
  title: "Luzerner Zeitung: Kaiserturnier in Buochs"
  url: https://www.luzernerzeitung.ch/amp/zentralschweiz/nidwalden/kaiserturnier-in-buochs-in-nidwalden-ist-eine-500-jahre-alte-tradition-erhalten-geblieben-doch-was-genau-ist-eigentlich-dieser-kaiserjass-ld.2330512
gamefarm: {title: "gamefarm.jp: Karnöffel", url: "https://gamefarm.jp/rule/karnoffel.html"}
hattstedt:
  title:
    en: “Totgesagte leben länger”, a report on Knüffeln in Hattstedt
    fi: ”Totgesagte leben länger”, juttu Hattstedtin Knüffeln-pelaajista
  read_in_copy: true
spilareglur: {title: "spilareglur.is: Alkort", url: "http://spilareglur.is/Game?id=35"}
bockhoeft: {title: "bockhoeft.de: Brus", url: "http://bockhoeft.de/brus.htm"}
dansogspil: {title: "dansogspil.dk: Brus", url: "https://dansogspil.dk/brus.php"}
kortspelsregler: {title: kortspelsregler.com, url: "https://kortspelsregler.com/category/uncategorized/"}
brus-championship: {title: "tsv.umse.is: HM í Brús 2025", url: "https://tsv.umse.is/frettir/hm-%C3%AD-br%C3%BAs-2025"}
brus-leaflet:
  title: {en: "An Icelandic text on Brús, author not known", fi: "Islanninkielinen Brús-ohje, tekijä ei tiedossa"}
  read_in_copy: true
