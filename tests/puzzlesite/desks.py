"""A desk as the server meets it: it keeps its presses until they are answered."""

import itertools

from tests.puzzlesite.builders import HTMX

_ids = itertools.count()


def desk_state(client, address):
    return client.get(address + "sync/").json()["state"]


class Desk:
    """It keeps its own count of the calls, for a game with no clues or bag."""

    def __init__(self, client, address):
        self.client, self.address, self.queue, self.late = client, address, [], False
        self.look()

    def look(self):
        self.state = desk_state(self.client, self.address)
        self.called = self.state["called"]

    def press(self, action, **fields):
        saw = {name: self.state[name] for name in ("plan", "round", "pattern", "finished")}
        saw |= {"called": self.called, "drawn": None, "revealed": False}
        self.queue.append({"id": f"press{next(_ids)}", "action": action, "fields": fields, "saw": saw})
        step = {"next": 1, "undo": -1}.get(action, 0)
        self.called = max(0, min(self.called + step, len(self.state["order"])))

    def post(self, **more):
        body = {"presses": self.queue, "late": self.late} | more
        return self.client.post(self.address + "sync/", body, "application/json", headers=HTMX)

    def send(self, **more):
        answer = self.post(**more).json()
        if "diverged" not in answer:
            self.queue, self.late, self.state = [], False, answer["state"]
            self.called = self.state["called"]
        return answer
