"""The real site in its own process, on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def environment(folder, **settings):
    inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    return inherited | {"PUZZLESITE_DATA_DIR": str(folder), "PORT": "0"} | settings


def manage(folder, *arguments, **settings):
    command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
    return subprocess.run(
        command, env=environment(folder, **settings), capture_output=True, text=True, timeout=90
    )


class Site:
    def __init__(self, folder, **settings):
        self.folder, self.settings = folder, settings
        self.log = folder / "site.log"

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, ROOT / "manage.py", "serve"],
                env=environment(self.folder, **self.settings),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        address = re.search(r"(http://[\d.]+:(\d+))/", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url = address[1]
        self.settings["PORT"] = address[2]  # A restart comes back at the same address.
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
