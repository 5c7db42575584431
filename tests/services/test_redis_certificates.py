import subprocess
import sys

import pytest
import trustme

from tests.programs import free_port, listening, until
from tests.servers import ROOT, environment

# The three ways in which the site reaches Redis: for counts and health, to queue a job, and as a worker.
TRY_EACH = """
import django; django.setup()
from django.conf import settings
from puzzlesite.celery import app, impatient_connection
from puzzlesite.web.quick_redis import quick_redis

for attempt in (
    quick_redis(settings.REDIS_URL, 5).ping,
    lambda: impatient_connection().channel().client.ping(),
    lambda: app.connection_for_read(transport_options={"max_retries": 0}).channel().client.ping(),
):
    try:
        print(attempt())
    except Exception as error:
        print("certificate verify failed" in str(error) and "refused")
"""


@pytest.fixture(scope="module")
def secure_redis(tmp_path_factory):
    folder, port, authority = tmp_path_factory.mktemp("tls"), free_port(), trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "redis.pem")
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no"
    files = "--tls-cert-file redis.pem --tls-key-file redis.pem"
    command = ["redis-server", *f"{options} {files}".split(), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        until(lambda: listening(port))
        yield port, folder / "authority.pem"
        server.kill()


@pytest.mark.parametrize(
    ("address", "outcome"),
    [
        ("localhost:{port}/0", "refused"),
        ("localhost:{port}/0?ssl_ca_certs={authority}", "True"),
        ("127.0.0.1:{port}/0?ssl_ca_certs={authority}", "refused"),
        ("127.0.0.1:{port}/0?ssl_cert_reqs=none", "True"),
    ],
    ids=["unknown authority", "known authority", "another host's", "told not to check"],
)
def test_rediss_checks_the_certificate(secure_redis, tmp_path, address, outcome):
    port, authority = secure_redis
    settings = {
        "REDIS_URL": "rediss://" + address.format(port=port, authority=authority),
        "DJANGO_SETTINGS_MODULE": "puzzlesite.settings",
    }
    done = subprocess.run(
        [sys.executable, "-c", TRY_EACH],
        cwd=ROOT,
        env=environment(tmp_path, **settings),
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert done.stdout.split() == [outcome] * 3, done.stderr
