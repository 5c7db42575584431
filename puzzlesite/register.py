"""How a lower app reaches the higher ones without importing them. Each app adds itself in its `ready`."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words

    from puzzlesite.accounts.models import Teacher
    from puzzlesite.printjobs.orders import Order
    from puzzlesite.saved.models import Saved


@dataclass(frozen=True)
class Editor:
    """Where a kind is made. The site's menu and My sets link to it."""

    app: str
    menu_label: "Words"
    new_label: "Words"

    @property
    def route(self) -> str:
        return f"{self.app}:editor"


@dataclass(frozen=True)
class Kind:
    """A kind of puzzle, or anything else that a teacher saves."""

    model: "type[Saved]"
    editor: Editor | None = None
    # What a print job builds its PDF from.
    order: "type[Order] | None" = None

    @property
    def name(self) -> str:
        """Stored in saved items, account files and print jobs."""
        return str(self.model._meta.model_name)


@dataclass(frozen=True)
class Attachment:
    """What a higher app keeps beside each saved item of a kind, as games are kept beside a bingo set."""

    # A template for the item's page.
    panel: str
    # Further keys for the item in the account file, and their way back in.
    export: Callable[[Any], dict[str, Any]]
    load: Callable[[Any, dict[str, Any]], None]


@dataclass(frozen=True)
class FilePart:
    """One top-level key of the account file. `load` says, for each thing that a teacher would count, if it was new."""

    key: str
    export: "Callable[[Teacher], Any]"
    load: "Callable[[Teacher, Any], list[bool]]"


kinds: dict[str, Kind] = {}
attachments: defaultdict[str, list[Attachment]] = defaultdict(list)
file_parts: list[FilePart] = []
# Each clears what has expired in one app.
chores: list[Callable[[], None]] = []


def add_kind(kind: Kind) -> None:
    kinds[kind.name] = kind
