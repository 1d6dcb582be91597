"""The bots' faces, side by side on one sheet: five puppies, five hounds and five old spitzes."""

_SIZE = 40
_INK, _CREAM = "#23201c", "#fff6e4"
# Each breed has ears behind the head, ears in front of it, and other marks of its litter.
_BREEDS = (
    (
        "",
        "M13 10C5 8 2 17 6 22c4 0 7-6 7-12zM27 10c8-2 11 7 7 12-4 0-7-6-7-12z",
        '<path d="M17.8 29.5h4.4v3a2.2 2.2 0 01-4.4 0z" fill="#e8697d"/>',
    ),
    (
        "",
        "M13 9C5 9 3 22 5 30c5 3 8-8 8-21zM27 9c8 0 10 13 8 21-5 3-8-8-8-21z",
        '<path d="M13 34q7 4 14 0" fill="none" stroke="#c4281c" stroke-width="2.5"/>',
    ),
    (
        "M9 19L8 3l11 8zM31 19l1-16-11 8z",
        "",
        '<g fill="none" stroke="#f5c451" stroke-width="1.2">'
        '<circle cx="15" cy="19.5" r="4"/><circle cx="25" cy="19.5" r="4"/>'
        '<path d="M19 19h2"/></g>',
    ),
)
_PATCH = '<ellipse cx="25" cy="18.5" rx="4.5" ry="5" fill="{}"/>'
_BLAZE = f'<path d="M19 10h2l2 14h-6z" fill="{_CREAM}"/>'
_BROWS = f'<path d="M13 15h4M23 15h4" stroke="{_CREAM}" stroke-width="2" stroke-linecap="round"/>'
# Each seat has a background, a coat, a colour for the ears and a marking.
_COATS = (
    ("#bfe0f5", "#d9964a", "#8f5320", _BLAZE),
    ("#f7c9cf", "#fffdf7", "#a9743f", _PATCH.format("#c99a66")),
    ("#fbe7a1", "#77706b", "#37322f", _BROWS),
    ("#cfe9c0", "#b8582a", "#6f2f14", ""),
    ("#dccdf3", "#b9bec6", "#5d6470", _PATCH.format("#8a919c") + _BLAZE),
)


def dog_sheet() -> str:
    faces = [
        _face(breed, _COATS[(seat + 2 * litter) % len(_COATS)])
        for litter, breed in enumerate(_BREEDS)
        for seat in range(len(_COATS))
    ]
    placed = (f'<g transform="translate({n * _SIZE})">{face}</g>' for n, face in enumerate(faces))
    box = f"0 0 {len(faces) * _SIZE} {_SIZE}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(placed)}</svg>'


def _face(breed: tuple[str, str, str], colours: tuple[str, str, str, str]) -> str:
    (behind, in_front, extra), (ground, coat, ears, marking) = breed, colours
    return (
        f'<circle cx="20" cy="20" r="19.5" fill="{ground}"/><path d="{behind}" fill="{ears}"/>'
        f'<ellipse cx="20" cy="21.5" rx="12" ry="12.5" fill="{coat}"/>{marking}'
        f'<ellipse cx="20" cy="27.5" rx="7" ry="5.5" fill="{_CREAM}"/>'
        f'<path d="{in_front}" fill="{ears}"/>{extra}<g fill="{_INK}">'
        '<circle cx="15" cy="19.5" r="1.8"/><circle cx="25" cy="19.5" r="1.8"/>'
        '<ellipse cx="20" cy="25" rx="2.8" ry="2"/></g>'
        f'<path d="M16 29q3 1.5 4-2 1 3.5 4 2" fill="none" stroke="{_INK}"/>'
    )
