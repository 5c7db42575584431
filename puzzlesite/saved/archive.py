"""Saved items of every kind, in an account's file."""

import pickle
import zlib
from functools import partial
from typing import Any

import msgspec

from puzzlesite import register
from puzzlesite.accounts.archive import moment
from puzzlesite.accounts.models import Teacher
from puzzlesite.saved.models import Saved, items_where

# The longest name that any release has allowed.
_LONGEST_NAME = 80


def export(teacher: Teacher) -> list[dict[str, Any]]:
    return [_exported(item) for item in reversed(items_where(owner=teacher, deleted=None))]


def read(loading: register.Loading, items: list[msgspec.Raw]) -> list[register.Step]:
    """A checked item waits for its turn packed, because as objects a full file's cards take many times its size."""
    checked = ((_checked_item(loading, data), data) for data in map(msgspec.json.decode, items))
    return [partial(_load_item, zlib.compress(pickle.dumps(pair), 1)) for pair in checked]


def _exported(item: Saved) -> dict[str, Any]:
    data = {
        "kind": item.kind,
        "name": item.name,
        "class": item.class_name,
        "created": item.created.isoformat(),
    }
    data |= item.contents()
    for attachment in item.attachments:
        data |= attachment.export(item)
    return data


def _checked_item(loading: register.Loading, data: dict[str, Any]) -> Saved:
    item = register.kinds[data["kind"]].model(owner=loading.teacher, created=moment(data["created"]))
    item.rename(data["name"], data["class"], _LONGEST_NAME)
    item.load_contents(data)
    for attachment in item.attachments:
        attachment.check(item, data, loading)
    return item


def _load_item(packed: bytes) -> bool:
    item, data = pickle.loads(zlib.decompress(packed))  # Packed by `read`, and never a file's own bytes.
    twins = Saved.objects.filter(
        owner=item.owner, deleted=None, kind=data["kind"], name=item.name, created=item.created
    )
    if any(twin.as_own_kind.contents() == item.contents() for twin in twins):
        return False
    item.save()
    for attachment in item.attachments:
        attachment.load(item, data)
    return True
