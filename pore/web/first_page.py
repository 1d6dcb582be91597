"""The page that shows while the scripts load, and that link previews and search engines read."""

from dataclasses import dataclass
from html import escape
from typing import Self

from pore.language.words import LANGUAGES, Words, words_in

from .files import files, filled


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    url: str  # empty if it is not known
    image: str

    @classmethod
    def of(cls, words: Words, page: str, url: str, folder_url: str) -> Self:
        """Makes the preview of `page`, or that of the home page if there is no such page."""
        image = f"{folder_url}/icons/512.png"
        if f"preview.{page}" in words.catalogue:
            return cls(f"{words(f'nav.{page}')} · Pore", words(f"preview.{page}"), url, image)
        return cls(f"Pore · {words('home.title')}", words("home.lead"), url, image)

    @property
    def tags(self) -> str:
        title, description = escape(self.title), escape(self.description)
        properties = {"type": "website", **vars(self)}
        return "\n".join(
            (
                f"<title>{title}</title>",
                f'<meta name="description" content="{description}">',
                '<meta name="twitter:card" content="summary">',
                *(
                    f'<meta property="og:{name}" content="{escape(value)}">'
                    for name, value in properties.items()
                    if value
                ),
            )
        )


def first_page(words: Words, preview: Preview, folder: str, head: str, readable: str = "") -> str:
    """Gives the HTML that a browser loads first.

    `head` starts the edition's scripts, and `readable` is a page that was drawn in advance.
    """
    modules = (f"{folder}/{name}" for name in files() if name.endswith(".js"))
    # A browser that is too old runs none of the code that would choose a language.
    too_old = (
        f'<p lang="{language}">{escape(words_in(language)("opening.too-old"))}</p>'
        for language in sorted(LANGUAGES, key=lambda language: language != words.language)
    )
    return filled(
        "page.html",
        files=folder,
        language=words.language,
        preview=preview.tags,
        head=head,
        icon=files()["icon.svg"].decode(),
        title=escape(words("home.title")),
        lead=escape(words("home.lead")),
        slow=escape(words("notice.slow")),
        too_old="".join(too_old),
        readable=readable,
        modules="\n".join(f'<link rel="modulepreload" href="{each}">' for each in modules),
    )
