"""Writes docs/rules.md from the app's own rule texts: python -m tools.rules_page"""

from pathlib import Path

from pore.engine.ranking import CLASSES
from pore.engine.rulebook import HOUSE_RULES, chapters
from pore.language.words import words_in

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
DANISH_BRUS = "../pore/family/data/rules/brus.yaml"


def rules_page() -> str:
    words = words_in("en")
    lines = [
        "<!-- Written by `python -m tools.rules_page`. Edit pore/language/en/rules.yaml. -->",
        f"# {words('rules.title')}\n",
        f"{words('rules.in-short')} The app's Rules page shows each rule with an example, "
        "a chapter at a time or by search, and opens any trick among them in the trick lab.\n",
        "Pore's only known description is in Kurki-Suonio's card-game book, which we know through",
        "one Finnish blog post: *the source*. Where it has gaps or is unclear, we had to decide.",
        "Those rules are marked **Our ruling**, and are not tradition. The ids are stable.\n",
        "| Class | Cards | |\n|---|---|---|",
    ]
    for name, cards in CLASSES.items():
        symbols = " ".join(card.symbol for card in cards)
        lines.append(
            f"| {words(f'class.{name}.name')} | {symbols} | {words(f'class.{name}.hint')} |"
        )
    for chapter, rules in chapters().items():
        lines += [f"\n## {words(f'chapter.{chapter}')}\n", "| Id | Rule |\n|---|---|"]
        for rule in rules:
            text = words(f"rule.{rule}.text")
            if rule.is_ruling:
                text = f"**Our ruling.** {text} *Why:* {words(f'rule.{rule}.why')}"
            if (key := f"rule.{rule}.danish") in words.catalogue:
                text += f" *[Danish Brus]({DANISH_BRUS}) differs:* {words(key)}"
            if rule in HOUSE_RULES:
                text += f" House rule `{HOUSE_RULES[rule]}`."
            lines.append(f"| `{rule}` | {text} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(rules_page(), encoding="utf-8")
