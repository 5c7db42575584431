import json
from pathlib import Path

FOLDER = Path(__file__).with_name("wordlists")
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
OCEAN = tuple(EXPECTED["ocean.txt"]["words"])


def words(count):
    return tuple(f"word{number}" for number in range(count))
