import re
from urllib.parse import urljoin

from tests.servers import Site, Visitor

HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")


def test_all_that_a_page_loads_is_hashed_compressed_and_cached_for_good(tmp_path):
    with Site(tmp_path) as site:
        visitor = Visitor(site)
        game = visitor.post(visitor.draw() + "call/")
        waiting, seen = re.findall(r'"(/static/[^"]+)"', visitor.get("/bingo/").text + game.text), set()
        while waiting:
            seen.add(address := waiting.pop())
            reply = visitor.head(address)
            assert (reply.status_code, bool(HASHED.search(address))) == (200, True), address
            assert "immutable" in reply.headers["Cache-Control"]
            if not address.endswith(".woff2"):  # Those are compressed already.
                assert (
                    reply.headers.get("Content-Encoding") == "gzip"
                    or int(reply.headers["Content-Length"]) < 500
                )
            if address.endswith((".css", ".js")) and "htmx" not in address:
                named = re.findall(r'(?:url\(|from |import ?)"([\w./-]+)"', visitor.get(address).text)
                waiting += {urljoin(address, name) for name in named} - seen
    assert {"state", "csrf", "NotoSansSC-Regular"} <= {
        address.split("/")[-1].split(".")[0] for address in seen
    }
