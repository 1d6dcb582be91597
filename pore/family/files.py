"""Reading the family's data files."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, model_validator

from pore.engine.cards import Card, Rank
from pore.engine.notation import parse_cards

DATA = Path(__file__).parent / "data"

Cards = Annotated[tuple[Card, ...], PlainValidator(parse_cards)]
Ranks = Annotated[tuple[Rank, ...], BeforeValidator(str.split)]


class Data(BaseModel):
    # A model is built on first use, so that starting the app does not pay for it.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Wording(Data):
    """Holds a text in both languages. A plain string, such as a name, serves for both."""

    en: str
    fi: str

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"en": data, "fi": data} if isinstance(data, str) else data

    def in_language(self, language: str) -> str:
        return self.fi if language == "fi" else self.en
