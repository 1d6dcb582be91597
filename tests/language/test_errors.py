import ast
import pickle
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import pore
from pore import IllegalMoveError, PoreError, Rule, Rules, RulesError, judge
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.language.words import LANGUAGES, words_in

PACKAGE = Path(pore.__file__).parent
FINNISH = words_in("fi")


def errors_made():
    """Each catalogue key that the source spells out in making an error, with the call."""
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        for call in nodes:
            called = getattr(getattr(call, "func", None), "id", "")
            if called.endswith("Error") and call.args:
                kind = getattr(import_module(name.removesuffix(".__init__")), called, ValueError)
                if issubclass(kind, PoreError):
                    yield from ((f"{kind.SECTION}.{c}", call) for c in codes(call.args[0], nodes))


def codes(node, module):
    match node:
        case ast.Constant(value=code):
            yield code
        case ast.IfExp():
            yield from (*codes(node.body, module), *codes(node.orelse, module))
        case ast.Name(id=name):
            for each in module:
                if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == name:
                    yield from codes(each.value, module)


def test_every_code_has_its_words_and_is_given_their_values():
    made = list(errors_made())
    assert len({key for key, _ in made}) > 150
    for language in LANGUAGES:
        catalogue = words_in(language).catalogue
        assert {key for key, _ in made} - catalogue.keys() == set()
        for key, call in made:
            wanted = {name for _, name, _, _ in Formatter().parse(catalogue[key]) if name}
            given = {keyword.arg for keyword in call.keywords}
            assert wanted <= given or None in given, key  # None is **values


@pytest.mark.parametrize("part", [{"leader": 2}, {"dealer": 2}, {"tricks": [9]}, {"counters": [9]}])
def test_a_code_that_is_put_together_has_its_words_too(part):
    with pytest.raises(RulesError) as refusal:
        Position((parse_cards("JC 5C 5S"), parse_cards("KH QC QS")), **part).start(Rules("two"))
    assert len({refusal.value.code, str(refusal.value), refusal.value.tell(FINNISH)}) == 3


def test_an_error_keeps_its_words_and_its_rule_between_processes():
    with pytest.raises(IllegalMoveError) as refusal:
        judge("JC! 9C")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.rule) == ("bark-pystykorva", Rule.SILENT_PYSTYKORVA)
    assert str(error) == "JC! may not bark: nobody barks with Pystykorva."
    assert error.tell(FINNISH) == "Lyönnillä JC! ei saa haukkua: Pystykorvalla ei haukuta."


def test_a_program_can_raise_one_with_its_own_text():
    assert str(PoreError("some {text}")) == PoreError("some {text}").tell(FINNISH) == "some {text}"
    assert IllegalMoveError("no", Rule.PACK).rule is Rule.PACK
