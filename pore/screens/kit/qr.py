"""A link as a QR code."""

import re
from functools import lru_cache

from pore.screens.kit.blocks import Shape

QUIET_ZONE = 4  # modules, as the standard asks
LONGEST_LINK = 2300  # a code of the largest size holds 2,953 bytes
DENSE_LINK = 500  # past this, a phone must come close to the screen


def qr_code(link: str, label: str) -> Shape:
    """Draws black on white in any theme, since not every scanner reads an inverted code."""
    side, outline = _modules(link)
    return Shape(
        "svg",
        {"viewBox": f"0 0 {side} {side}", "role": "img", "aria-label": label},
        (
            Shape("rect", {"width": side, "height": side, "fill": "#fff"}),
            Shape("path", {"d": outline, "fill": "#000", "shape-rendering": "crispEdges"}),
        ),
        style="qr",
    )


@lru_cache(maxsize=32)
def _modules(link: str) -> tuple[int, str]:
    import segno  # Only this page needs it.

    # Choosing the best of eight masks is most of the work for a large code, and any is valid.
    code = segno.make_qr(link, error="l", mask=2 if len(link) > DENSE_LINK else None)
    rows = ["".join(map(str, row)) for row in code.matrix_iter(border=QUIET_ZONE)]
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer("1+", row))
    return len(rows), "".join(f"M{r.start()} {y}h{len(r[0])}v1H{r.start()}z" for y, r in runs)
