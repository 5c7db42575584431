"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("PUZZLESITE_")]:
    del os.environ[name]
os.environ["PUZZLESITE_DATA_DIR"] = tempfile.mkdtemp(prefix="puzzlesite-tests-")
atexit.register(shutil.rmtree, os.environ["PUZZLESITE_DATA_DIR"], ignore_errors=True)

from puzzlesite.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
