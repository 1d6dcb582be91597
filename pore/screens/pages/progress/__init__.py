"""/progress: the rating, false beliefs, mastery rule by rule, and keeping all of it safe."""

from pore.content.feedback import tell_claim
from pore.engine.rulebook import Rule, chapters
from pore.screens.kit.blocks import Block, Button, Chart, Group, Meter, Text, group
from pore.screens.kit.due import due_tiles, in_days, short_date, status_of_test
from pore.screens.kit.rule_links import rule_link
from pore.screens.kit.tiles import emblem, tile
from pore.screens.visit import Page, Visit
from pore.training.diagnosis.findings import DAYS_TO_RECHECK, Finding
from pore.training.diagnosis.misconceptions import BELIEFS
from pore.training.practice.sprint import Sprint
from pore.training.progress.course import LessonRun
from pore.training.progress.puzzle_log import puzzle_log
from pore.training.progress.rating import FIRST_RATING, rating_of
from pore.training.progress.review import LEARNT, TOP_MASTERY, Memory, memory_of

from . import export_import, games, other_device


def _draw(visit: Visit) -> Block:
    words = visit.words
    beliefs = [_belief(visit, *each) for each in visit.learner.findings.named.items()]
    href = visit.link("puzzles", mode="menu")
    training = tile(
        emblem("eye"), words("train.title"), words("train.about"), href, status_of_test(visit)
    )
    return group(
        "page",
        group(
            "page-head inline",
            Text(words("progress.title"), "title"),
            Button(words("keeping.title"), href="#keeping", style="quiet"),
        ),
        other_device.arrival(visit),
        group("progress-top", _figures(visit), _rating(visit)),
        group("tiles", due_tiles(visit, beliefs=False), beliefs, training),
        games.section(visit),
        group(
            "chapter",
            Text(words("progress.mastery"), "heading"),
            Text(words("progress.about-mastery"), "small"),
            group("mastery", (_chapter(visit, *each) for each in chapters().items())),
        ),
        export_import.section(visit),
    )


def _figures(visit: Visit) -> Group:
    library, store = visit.library, visit.store
    finished = sum(LessonRun(store, lesson).is_finished for lesson in library.lessons)
    solved = len(library.puzzles.keys() & puzzle_log(store).solved)
    figures = {
        "rating": str(rating_of(store).value),
        "lessons": f"{finished}/{len(library.lessons)}",
        "puzzles": f"{solved}/{len(library.puzzles)}",
        "sprint": str(Sprint(visit.learner).best),
    }
    return group(
        "stats",
        (
            group("stat", Text(value, "points"), Text(visit.words(f"progress.{name}"), "small"))
            for name, value in figures.items()
        ),
    )


def _rating(visit: Visit) -> Group:
    words, own = visit.words, rating_of(visit.store)
    title = Text(words("progress.over-time"), "tile-title")
    if not own.history:
        return group("rule", title, Text(words("progress.no-rating"), "small"))
    points = own.line
    low = (min(rating for _, rating in points) - 1) // 50 * 50
    high = (max(rating for _, rating in points) // 50 + 1) * 50
    last = points[-1][0]
    chart = Chart(
        tuple((round(n / last, 3), round((r - low) / (high - low), 3)) for n, r in points),
        (short_date(visit, own.history[0].day), short_date(visit, own.history[-1].day)),
        (str(low), str(high)),
        words("progress.chart", first=FIRST_RATING, last=own.value, count=own.count),
    )
    return group("rule", title, chart, Text(chart.label, "small"))


def _belief(visit: Visit, belief: str, finding: Finding) -> Group:
    words, is_open = visit.words, finding.status == "open"
    days = max(0, DAYS_TO_RECHECK - (visit.now.date() - finding.since).days)
    memory = memory_of(visit.store, BELIEFS[belief].rule)
    is_shaky = not is_open and memory is not None and not memory.was_right
    return tile(
        emblem("coach" if is_open else "right", is_urgent=is_open),
        words(f"finding.status.{finding.status}"),
        tell_claim(words, belief, is_open=is_open)
        + (f" {words('finding.rule-shaky')}" if is_shaky else ""),
        visit.link("puzzles", mode="finding", belief=belief),
        Text(_when(visit, days), "small") if finding.status == "mended" else None,
    )


def _when(visit: Visit, days: int) -> str:
    return visit.words("progress.due-in" if days > 0 else "progress.due", when=in_days(visit, days))


def _chapter(visit: Visit, chapter: str, rules: list[Rule]) -> Group:
    words, memories = visit.words, {rule: memory_of(visit.store, rule) for rule in rules}
    met = [memory for memory in memories.values() if memory]
    learnt = sum(memory.mastery >= LEARNT for memory in met)
    about = [words("progress.learnt", count=learnt, total=len(rules))]
    if shaky := sum(not memory.was_right for memory in met):
        about.append(words.phrase("progress.shaky", count=shaky))
    title = Text(" · ".join([f"**{words(f'chapter.{chapter}')}**", *about]), "fold-title")
    return group("fold", title, (_rule(visit, *each) for each in memories.items()))


def _rule(visit: Visit, rule: Rule, memory: Memory | None) -> Group:
    words = visit.words
    level = memory.mastery if memory else 0
    is_mending = level == 1 and memory and memory.was_right
    about = words("progress.mending" if is_mending else f"progress.level.{level}")
    if memory:
        about += f" · {_when(visit, memory.days_left(visit.now))}"
    return group(
        "mastery-row",
        group("", Text(words(f"rule.{rule}.title")), Text(about, "small")),
        Meter(level, TOP_MASTERY, f"{level}/{TOP_MASTERY}", "steps"),
        href=rule_link(visit, rule),
    )


PAGE = Page(_draw, export_import.act, export_import.DIALOGS)
