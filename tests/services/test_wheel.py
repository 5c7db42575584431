import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

from tests import pdfs
from tests.servers import ROOT, Site, Visitor

PACKAGES = ("generators", "puzzlesite", "themes")


def run(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)


def test_the_wheel_serves_the_whole_site_outside_the_checkout(tmp_path):
    source, home = tmp_path / "source", tmp_path / "installed"
    for name in PACKAGES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, source)
    run("pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, source)
    shutil.rmtree(source)
    (wheel,) = tmp_path.glob("*.whl")
    assert files <= set(zipfile.ZipFile(wheel).namelist())

    run("venv", "--without-pip", home)
    run("pip", "--python", home / "bin/python", "install", "--no-deps", wheel)
    # Borrows the dependencies. A plain path runs no .pth file there, so the checkout stays out of reach.
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    with Site(tmp_path, command=[home / "bin/puzzlesite", "serve"]) as site:
        visitor = Visitor(site)
        for address in re.findall(r'"(/static/[^"]+)"', visitor.get("/bingo/").text + visitor.get("/").text):
            assert visitor.get(address).status_code == 200
        assert len(pdfs.cards_in(visitor.get(visitor.draw(cards=2, title="Ώρα") + "cards.pdf").content)) == 2
