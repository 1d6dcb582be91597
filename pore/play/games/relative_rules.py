"""What a record says of a relative, in place of Pore's Rules."""

from dataclasses import dataclass

from pore.family.game import RelativeGame, new_relative


@dataclass(frozen=True)
class RelativeRules:
    game: str
    seats: int
    single_deal: bool = False
    asks_everyone: bool = False

    @classmethod
    def of(
        cls,
        game: str,
        players: int | None = None,
        *,
        single_deal: bool = False,
        asks_everyone: bool = False,
    ) -> "RelativeRules":
        """Raises RulesError if there is no such game or table."""
        return cls(game, new_relative(game, 0, players=players).seats, single_deal, asks_everyone)

    @property
    def table(self) -> str:
        """Names the table so that it differs from every table of Pore and of other relatives."""
        return f"{self.game}-{self.seats}"

    def start(self, seed: int) -> RelativeGame:
        return new_relative(
            self.game,
            seed,
            players=self.seats,
            single_deal=self.single_deal,
            asks_everyone=self.asks_everyone,
        )
