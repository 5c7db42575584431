"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

from tests.programs import shared_postgresql

for name in [
    name for name in os.environ if name.startswith(("PUZZLESITE_", "IDEAS_", "DATABASE_URL", "REDIS_URL"))
]:
    del os.environ[name]
os.environ["PUZZLESITE_DATA_DIR"] = tempfile.mkdtemp(prefix="puzzlesite-tests-")
atexit.register(shutil.rmtree, os.environ["PUZZLESITE_DATA_DIR"], ignore_errors=True)

if os.environ.get("TEST_POSTGRESQL"):
    os.environ["DATABASE_URL"] = shared_postgresql().new_database()

from puzzlesite.settings import *  # noqa: E402, F403

RATE_LIMIT = 1_000_000
SWEEP_SECONDS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# The test client fetches no static file. The tests that start a real server get the hashed ones.
STORAGES = STORAGES | {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}  # noqa: F405
