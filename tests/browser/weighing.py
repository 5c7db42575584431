"""What a pupil's browser fetches, and which fonts it draws with. The benchmark uses this too."""

import re
from collections import Counter

from tests.servers import Visitor

PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 3}


class OpenGame:
    """A game that pupils can join, with calls shown on their screens."""

    def __init__(self, site, lines, **chosen):
        self.teacher, self.called = Visitor(site), 0
        link = self.teacher.draw(**{"numbers": "", "words": "\n".join(lines), "grid": 5} | chosen)
        self.address = self.teacher.post(link + "call/").url
        self._press("show-call")
        self.code = re.findall(r'id="join-code">(\w+)', self._press("open").text)[0]

    def call(self):
        if self.called:
            self._press("reveal", position=f"1.{self.called}")
        self._press("next", position=f"1.{self.called}").raise_for_status()
        self.called += 1

    def _press(self, action, **fields):
        return self.teacher.post(
            self.address + "press/", {"action": action} | fields, headers={"HX-Request": "true"}
        )


class Scales:
    """Counts the bytes that a page receives, headers included, by address."""

    def __init__(self, page):
        self.page, self.received, addresses = page, Counter(), {}
        self.tools = page.context.new_cdp_session(page)

        def sent(event):
            addresses[event["requestId"]] = event["request"]["url"]
            if redirect := event.get("redirectResponse"):
                self.received[redirect["url"]] += redirect["encodedDataLength"]

        def finished(event):
            self.received[addresses[event["requestId"]]] += event["encodedDataLength"]

        self.tools.on("Network.requestWillBeSent", sent)
        self.tools.on("Network.loadingFinished", finished)
        self.tools.send("Network.enable")

    def join(self, site, game):
        self.page.goto(site.url + "/join/")
        self.settle()
        self.page.get_by_label("Join code").fill(game.code)
        self.page.get_by_role("button", name="Get my card").click()
        self.wait_for_call(game.called)

    def wait_for_call(self, number):
        self.page.locator(".playing-for", has_text=re.compile(rf"Call {number}\b")).wait_for()
        self.settle()

    def settle(self):
        self.page.wait_for_function(
            """() => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet)
                && document.body.offsetHeight && document.readyState === "complete"
                && document.fonts.status === "loaded" """
        )
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    @property
    def total(self):
        return int(sum(self.received.values()))

    def glyphs_from_the_device(self, selector):
        """How many glyphs no font of the site had. A device without their script would show empty boxes."""
        self.tools.send("DOM.enable")
        self.tools.send("CSS.enable")
        root = self.tools.send("DOM.getDocument")["root"]["nodeId"]
        nodes = self.tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
        fonts = [
            font
            for node in nodes
            for font in self.tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        ]
        assert fonts
        return sum(font["glyphCount"] for font in fonts if not font["isCustomFont"])
