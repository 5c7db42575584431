import socket
from concurrent.futures import ThreadPoolExecutor

from puzzlesite.environment import secret_key
from tests.servers import manage


def test_pages_forbid_inline_and_outside_content(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(secret_key, [tmp_path] * 16))
    assert len(key) >= 50
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = manage(tmp_path, "serve", PORT=str(taken.getsockname()[1]))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "already in use" in done.stderr


def test_a_wrong_setting_is_one_line(tmp_path):
    done = manage(tmp_path, "serve", PORT="eighty")
    assert (done.returncode, done.stderr) == (
        1,
        "PORT must be a whole number from 0 to 65535, not 'eighty'.\n",
    )
