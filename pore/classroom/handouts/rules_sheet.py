"""All the rules on one page: the account's on the left, and our rulings apart on the right."""

from pore.engine.ranking import CardClass
from pore.engine.rulebook import HOUSE_RULES, Rule, chapters

from .edition import Edition, Handout
from .paper import INSIDE, MARGIN, PdfPages, Type
from .ranking import class_height, draw_class, draw_sevens, draw_suits
from .rule_columns import Row, draw_rule_columns

_SIZES = (9.6, 9.3, 9.0, 8.7, 8.4, 8.1, 7.8)  # The largest that fits is used.
# These rules are shown by the picture, repeated by another rule, or only about the app.
_LEFT_OUT = (Rule.HIGHER_SEVEN, Rule.IDLE_FELLER, Rule.SHORT_GAMES)


def rules_sheet(edition: Edition) -> Handout:
    words = edition.words
    paper = PdfPages(edition, words("rules.title"))
    y = paper.write(words("rules.title"), MARGIN, MARGIN - 3, INSIDE, Type(21, bold=True))
    y = paper.write(words("rules.in-short"), MARGIN, y, INSIDE, Type(9))
    y = _draw_ranking(paper, y + 2)
    sources = words("print.sheet.sources")
    draw_rule_columns(paper, _rows(edition), y + 3.5, sources, left_width=92, sizes=_SIZES)
    return paper.finished()


def wording(edition: Edition, rule: Rule) -> str:
    """Words the rule for the chosen house rules. It is empty if the rule then has no part."""
    words, house = edition.words, edition.house
    if rule in _LEFT_OUT or (rule is Rule.CHAIN_ORDER and not house.chain):
        return ""
    state = "on" if getattr(house, HOUSE_RULES.get(rule, "chain")) else "off"
    # A rule has a wording for print if its usual one needs its title or depends on a house rule.
    keys = (f"print.rule.{rule}.{state}", f"print.rule.{rule}", f"rule.{rule}.text")
    return words(next(key for key in keys if key in words.catalogue))


def _draw_ranking(paper: PdfPages, top: float) -> float:
    caption, small = Type(8.5), 6.73
    step = class_height(small, caption) + 1
    left = draw_class(paper, CardClass.TRUMP, MARGIN, top, 21, caption, hint=True) + 4.5
    draw_suits(paper, MARGIN, top + class_height(21, caption) + 2.6, Type(13))
    draw_class(paper, CardClass.TRICK_CARD, left, top, small, caption, hint=True)
    draw_sevens(paper, left, top + step, MARGIN + INSIDE, small, caption)
    worthless = CardClass.WORTHLESS
    draw_class(paper, worthless, left, top + 2 * step, small, caption, hint=True)
    return top + 3 * step - 1.4


def _rows(edition: Edition) -> list[Row]:
    """Gives each chapter's paragraphs in two columns. A house rule begins a new paragraph."""
    rows = []
    for chapter, rules in chapters().items():
        account, rulings = [f"**{edition.words(f'chapter.{chapter}')}.**"], [""]
        for rule in rules:
            column = rulings if rule.is_ruling else account
            if rule in HOUSE_RULES:
                column.append("")
            column[-1] += " " + wording(edition, rule)
        rows.append((account, rulings))
    return rows
