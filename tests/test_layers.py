"""Templates, styles and scripts keep to the order of apps that import-linter holds the Python to."""

import re
import tomllib

from tests.servers import ROOT

CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
(LAYERS,) = [contract["layers"] for contract in CONTRACTS if contract.get("containers") == ["puzzlesite"]]
DEPTH = {app: depth for depth, layer in enumerate(LAYERS) for app in layer.split(" | ")}
OWNERS = {"allauth": "accounts"}  # That app holds the frame of allauth's pages.
USE = re.compile(r"""(?:\{% (?:include|extends|static) ["']|from "\.\./)(\w+)/""")


def test_no_app_uses_a_template_style_or_script_of_one_above_or_beside_it():
    uses = {
        (path.relative_to(ROOT).parts[1], OWNERS.get(used, used))
        for kind in ("html", "js")
        for path in (ROOT / "puzzlesite").rglob(f"*.{kind}")
        for used in USE.findall(path.read_text())
    }
    assert {("games", "bingo"), ("lists", "web")} <= uses
    assert [(app, used) for app, used in uses if app != used and DEPTH[used] <= DEPTH[app]] == []


def test_every_script_is_a_module():
    pages = "".join(path.read_text() for path in (ROOT / "puzzlesite").rglob("*.html"))
    assert {'type="module"' in tag for tag in re.findall(r"<script.*?>", pages)} == {True}
