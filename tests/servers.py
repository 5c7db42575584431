"""The real site in its own process, on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import requests

from tests.programs import shared_postgresql

ROOT = Path(__file__).parent.parent


def environment(folder, **settings):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
    }
    return inherited | {"PUZZLESITE_DATA_DIR": str(folder), "PORT": "0"} | settings


def manage(folder, *arguments, **settings):
    command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
    return subprocess.run(
        command, env=environment(folder, **settings), capture_output=True, text=True, timeout=90
    )


class Site:
    def __init__(self, folder, command=(sys.executable, ROOT / "manage.py", "serve"), **settings):
        self.folder, self.command, self.settings = folder, command, settings
        if os.environ.get("TEST_POSTGRESQL") and "DATABASE_URL" not in settings:
            settings["DATABASE_URL"] = shared_postgresql().new_database()
        self.log = folder / "site.log"

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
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


class Visitor(requests.Session):
    """A browser without the browser."""

    def __init__(self, site):
        super().__init__()
        self.site, self.trust_env = site, False

    def request(self, method, url, data=None, **options):
        if method == "POST":
            if "csrftoken" not in self.cookies:
                self.get("/bingo/")
            data = {"csrfmiddlewaretoken": self.cookies["csrftoken"]} | (data or {})
        return super().request(method, urljoin(self.site.url, url), data=data, **{"timeout": 60} | options)

    def sign_up(self, email):
        passwords = dict.fromkeys(["password1", "password2"], "seven green bottles")
        assert self.post("/accounts/signup/", {"email": email} | passwords).url.endswith("/sets/")
        return self

    def sign_in(self, email):
        typed = {"login": email, "password": "seven green bottles"}
        assert self.post("/accounts/login/", typed).url.endswith("/sets/")
        return self

    def draw(self, **chosen):
        """The address of a new share link."""
        form = {"numbers": "on", "free": "on", "cards": 30, "seed": "tide", "action": "print"} | chosen
        return self.post("/bingo/", form, allow_redirects=False).headers["Location"].removesuffix("print/")
