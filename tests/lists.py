import json
from pathlib import Path

FOLDER = Path(__file__).with_name("wordlists")
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
OCEAN = tuple(EXPECTED["ocean.txt"]["words"])
PICNIC = (
    "We packed apples, pears, plums, bread, cheese, ham, eggs and cake. "
    "Then, at last, we saw gulls, crabs, seals, boats, kites and the sea."
)


def words(count):
    return tuple(f"word{number}" for number in range(count))
