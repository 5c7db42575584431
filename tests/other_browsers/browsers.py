"""Firefox and WebKit as Debian ships them, driven by WebDriver commands.

Playwright drives only its own builds of these two, and Selenium needs geckodriver, which Debian lacks. Firefox
takes the same commands itself, over Marionette.
"""

import base64
import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import requests

from tests.programs import free_port, listening, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
RETURN = "\ue006"
PATIENCE = 60
# The first thing on show that matches a selector and, if a name is given, has that label or text.
FIND = """
const [selector, name] = arguments;
const names = element => [element.ariaLabel, ...[element, ...element.labels ?? []].map(part => part.innerText)];
return [...document.querySelectorAll(selector)].find(element =>
  element.checkVisibility() && !element.disabled && (!name || names(element).some(text => text?.trim() === name))
);
"""
# The page can shift between aiming and clicking. A click that misses then does nothing, and is made again.
AIM = """
window.aimedAt = arguments[0];
addEventListener("click", window.stopMisses ??= event => {
  if (window.aimedAt?.contains(event.target)) window.aimedAt = null;
  if (window.aimedAt) event.preventDefault(), event.stopImmediatePropagation();
}, true);
"""
UNFOLD = """
const summary = [...document.querySelectorAll("summary")].find(summary => summary.innerText.startsWith(arguments[0]));
summary.parentElement.open = true;
"""


class DriverError(Exception):
    pass


class Browser(ExitStack):
    """What a teacher does on a page. A subclass starts its browser, carries commands to it and prints."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))
        }
        self.environment = inherited | {"HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def launch(self, *command, **options):
        log = self.enter_context((self.folder / "browser.log").open("a"))
        options = {"stdout": log, "stderr": log, "env": self.environment, "cwd": self.folder} | options
        process = self.enter_context(subprocess.Popen(command, start_new_session=True, **options))
        self.callback(_end_with_children, process)
        return process

    def open(self, address):
        self.send("Navigate", url=address)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def find(self, selector, name=None):
        return self._retry(lambda: self.run(FIND, selector, name), f"{selector} {name or ''}")

    def click(self, selector, name=None):
        def attempt():
            element = self.run(FIND, selector, name)
            if not element:
                return False
            self.run(AIM, element)
            self.send("ElementClick", id=element[ELEMENT])
            with suppress(DriverError):  # The click may be taking the page away.
                return not self.run("return Boolean(window.aimedAt)")
            return True

        self._retry(attempt, f"{selector} {name or ''}")

    def press(self, name):
        self.click("button", name)

    def unfold(self, name):
        """Opens a fold, unless it is open already. Its summary may go on after the name."""
        self.run(UNFOLD, name)

    def fill(self, name, text):
        element = self.find("input, textarea", name)
        self.run("arguments[0].focus(); arguments[0].select()", element)
        self.send("ElementSendKeys", id=element[ELEMENT], text=text.replace("\n", RETURN))

    def key(self, key):
        strokes = [{"type": stroke, "value": key} for stroke in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def text(self, selector, such_that=bool):
        """An element's text, once it is as wanted."""

        def attempt():
            element = self.run(FIND, selector)
            text = element and self.run("return arguments[0].innerText.trim()", element)
            return text and such_that(text) and text

        return self._retry(attempt, f"the wanted text in {selector}")

    def _retry(self, attempt, wanted):
        """Pages load and parts of them are replaced at any moment, so a command may have to be sent again."""
        errors = []

        def tolerant():
            try:
                return attempt()
            except DriverError as error:
                errors.append(error)

        try:
            return until(tolerant, PATIENCE, pause=0.05)
        except AssertionError:
            page = self.run("return document.body.innerText")[:1000]
            raise AssertionError(f"Gave up waiting for {wanted} {errors[-1:]} on:\n{page}") from None


def _end_with_children(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


class Firefox(Browser):
    PROGRAMS = ["firefox-esr"]
    PACKAGES = "firefox-esr"
    PREFERENCES = {
        "marionette.port": 0,
        # No name resolves, so nothing can leave the machine. The rest stop it from trying.
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "datareporting.healthreport.uploadEnabled": False,
        "app.normandy.enabled": False,
        "browser.newtabpage.enabled": False,
        "browser.startup.page": 0,
        "dom.ipc.processPrelaunch.enabled": False,
    }

    def start(self):
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in self.PREFERENCES.items()]
        (self.folder / "user.js").write_text("\n".join(lines))
        self.launch("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", self.folder)
        announced = self.folder / "MarionetteActivePort"
        port = int(until(lambda: announced.exists() and announced.read_text()))
        connection = self.enter_context(socket.create_connection(("127.0.0.1", port), 2 * PATIENCE))
        self.stream = self.enter_context(connection.makefile("rwb"))
        self._receive()  # Its greeting.
        self.send("NewSession")

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        _, _, error, reply = self._receive()
        if error:
            raise DriverError(error["error"], error["message"])
        return reply and reply.get("value")

    def _receive(self):
        length = 0
        while (digit := self.stream.read(1)) != b":":
            length = 10 * length + int(digit)
        return json.loads(self.stream.read(length))

    def print_on_a4(self):
        return base64.b64decode(self.send("Print", page={"width": 21.0, "height": 29.7}))


class WebKit(Browser):
    PROGRAMS = ["WebKitWebDriver", "Xvfb", "xdotool"]
    PACKAGES = "webkit2gtk-driver xvfb xdotool"
    ROUTES = {
        "Navigate": "url",
        "ExecuteScript": "execute/sync",
        "ElementClick": "element/{id}/click",
        "ElementSendKeys": "element/{id}/value",
        "PerformActions": "actions",
    }

    def start(self):
        screen = self.launch("Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", stdout=subprocess.PIPE)
        self.environment |= {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "LC_ALL": "C.UTF-8",  # The print dialog is then in English and offers A4.
            "GTK_PRINT_BACKENDS": "file",  # It looks for no printer.
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Without a graphics card that only costs time.
        }
        port = free_port()
        self.launch("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        until(lambda: listening(port))
        self.http = self.enter_context(requests.Session())
        self.http.trust_env = False
        self.address = f"http://127.0.0.1:{port}/session"
        self.address += "/" + self._post("", {"capabilities": {}})["sessionId"]

    def send(self, command, **parameters):
        return self._post("/" + self.ROUTES[command].format(**parameters), parameters)

    def _post(self, route, parameters):
        reply = self.http.post(self.address + route, json=parameters, timeout=2 * PATIENCE)
        value = reply.json()["value"]
        if not reply.ok:
            raise DriverError(value["error"], value["message"])
        return value

    def print_on_a4(self):
        """The driver cannot print and WebKit shows it no dialog, so a second, undriven browser prints to a file."""
        self.launch(
            max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), self.run("return location.href")
        )
        dialog = self._xdotool("search --sync --onlyvisible --name ^Print$").stdout.split()[0]
        file = self.folder / "output.pdf"

        def answer():
            """Chooses the only printer, Print to File, which is listed a moment after the dialog opens."""
            self._xdotool(f"windowfocus {dialog} mousemove --window {dialog} 80 86 click 1 key alt+p")
            return file.exists()

        until(answer, PATIENCE, pause=0.5)
        until(lambda: file.read_bytes().rstrip().endswith(b"%%EOF"))
        return file.read_bytes()

    def _xdotool(self, line):
        command = ["xdotool", *line.split()]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)
