"""What the engine raises. Every message names the cause."""

from .rulebook import Rule


class PoreError(ValueError):
    """Bad input of any kind."""


class NotationError(PoreError):
    """Text that cannot be read as cards."""


class AmbiguousNotationError(NotationError):
    """Text that could mean more than one card."""


class IllegalMoveError(PoreError):
    """A readable play that may not be made. `rule` is the rule it breaks, if one does."""

    def __init__(self, message: str, rule: Rule | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class RulesError(PoreError):
    """A set of rules, or a position, that cannot be played."""
