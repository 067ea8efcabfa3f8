import os
import tempfile
from pathlib import Path

_data = tempfile.TemporaryDirectory(prefix="gamemaster-test-")
os.environ["GAMEMASTER_DATA"] = _data.name
os.environ["SECRET_KEY"] = "for tests"
os.environ["EMAIL_URL"] = "memorymail://"

from gamemaster.settings import *  # noqa: E402, F403
from gamemaster.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the threads of a live server have connections and locks of their own.
    DATABASES["default"]["TEST"] = {"NAME": Path(_data.name) / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0  # a live server's threads would hold the test database open
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
REDIS_URL = ""
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ACCOUNT_RATE_LIMITS = False
WHITENOISE_AUTOREFRESH = True
