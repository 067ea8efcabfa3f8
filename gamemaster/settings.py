"""Settings, from the environment; `docs/hosting.md` lists them. With nothing set, no service is needed."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from gamemaster.channels.mail import account as mailbox
from gamemaster.limits import rates
from gamemaster.ops import providers
from gamemaster.ops.address import as_browsers_send
from gamemaster.ops.assets import fingerprint

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE = Path(__file__).parent
INSTALLED = (PACKAGE / "templates").is_dir()  # a wheel carries its templates inside the package
ASSETS = PACKAGE if INSTALLED else PACKAGE.parent
DATA = Path(env("GAMEMASTER_DATA", default=Path.home() / ".gamemaster" if INSTALLED else ASSETS / ".data"))
DATA.mkdir(parents=True, exist_ok=True, mode=0o700)
DATABASE_URL = env("DATABASE_URL", default="")
REDIS_URL = env("REDIS_URL", default="")


def stored_secret_key() -> str:
    if DATABASE_URL or REDIS_URL:  # each machine would make a key of its own
        raise ImproperlyConfigured("Set SECRET_KEY: it is required with DATABASE_URL or REDIS_URL.")
    path = DATA / "secret-key"
    if not path.exists() or not path.read_text():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text()


SECRET_KEY = env("SECRET_KEY", default="") or stored_secret_key()
DEBUG = env.bool("DEBUG", default=False)
SITE_URL = as_browsers_send(env("SITE_URL", default="http://127.0.0.1:8000"))
ALLOWED_HOSTS = [split_domain_port(urlsplit(SITE_URL).netloc)[0], "127.0.0.1", "localhost"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
CSRF_FAILURE_VIEW = "gamemaster.once.views.csrf_failure"
LARGEST_REQUEST = 5 * 1024 * 1024  # a case file and a map file, at 2 MB each
LARGEST_WORKSHOP_REQUEST = 32 * 1024 * 1024  # a picture of 20 MB, which grows by a third in a scenario file

HTTPS = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SITE_URL.startswith("https:")
PROXIES = ALLAUTH_TRUSTED_PROXY_COUNT = env.int("PROXIES", default=1 if HTTPS else 0)
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXIES else None
SECURE_REDIRECT_EXEMPT = [r"^health/$"]  # a container asks itself, past the proxy
SECURE_HSTS_SECONDS = env.int("HSTS_SECONDS", default=30 * 24 * 60 * 60) if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SOCIALACCOUNT_PROVIDERS = providers.configured(os.environ)
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "form-action": ["'self'", *(providers.SIGN_IN_AT[name] for name in SOCIALACCOUNT_PROVIDERS)],
        **{name: ["'none'"] for name in ("base-uri", "object-src", "frame-src", "frame-ancestors")},
    }
}

DATABASES = {"default": env.db_url_config(DATABASE_URL or "sqlite://")}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    if not DATABASE_URL:
        DATABASES["default"]["NAME"] = DATA / "gamemaster.sqlite3"
    # SQLite has no row locks: taking the write lock as a transaction begins is what locks a game.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,  # less than the orders page waits, so that it can say why a sheet was not saved
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    DATABASES["default"] |= {"CONN_MAX_AGE": 300, "CONN_HEALTH_CHECKS": True}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "gamemaster.accounts",
    "gamemaster.limits",
    "gamemaster.once",
    "gamemaster.games",
    "gamemaster.uploads",
    "gamemaster.atlas",
    "gamemaster.mapmaking",
    "gamemaster.play",
    "gamemaster.practice",
    "gamemaster.reports",
    "gamemaster.desk",
    "gamemaster.workshop",
    "gamemaster.forum",
    "gamemaster.amendments",
    "gamemaster.battles",
    "gamemaster.press",  # before those that post a report, which must have its pieces by then
    "gamemaster.notify",
    "gamemaster.channels",
    "gamemaster.archive",
    "gamemaster.api",
    "gamemaster.ops",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
    "allauth.socialaccount.providers.google",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "gamemaster.ops.static_files.StaticFiles",
    "csp.middleware.CSPMiddleware",
    "gamemaster.ops.compression.Compression",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "gamemaster.ops.middleware.cap_uploads",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "gamemaster.games.link_sessions.as_link_holder",
    "gamemaster.accounts.middleware.preferences",
    "gamemaster.limits.middleware.RefusalMiddleware",
    "gamemaster.once.middleware.OnceMiddleware",
]
ROOT_URLCONF = "gamemaster.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "gamemaster.ops.sign_up.context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "gamemaster.play.templatetags.site",
                "gamemaster.once.tokens",
                "gamemaster.once.typed",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
# An upgrade changes every address, so browsers may keep each file for good.
STATIC_URL = f"/static/{fingerprint(ASSETS / 'static')}/"
WHITENOISE_IMMUTABLE_FILE_TEST = "^$" if DEBUG else STATIC_URL
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

PAGE_CACHE_MB: int = env.int("PAGE_CACHE_MB", default=100)
PICTURE_CACHE_MB: int = env.int("PICTURE_CACHE_MB", default=200)

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("bg", "Български"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
SIGN_UP: bool = env.bool("SIGN_UP", default=True)
PLAY_NOW: bool = env.bool("PLAY_NOW", default=True)
GUEST_GAMES: int = env.int("GUEST_GAMES", default=200 if SIGN_UP else 0)
ACCOUNT_ADAPTER = "gamemaster.ops.sign_up.Adapter"
SOCIALACCOUNT_ADAPTER = "gamemaster.ops.sign_up.ProviderAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # a newcomer chooses the name that games will show
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Gamemaster] "
ACCOUNT_SESSION_REMEMBER = True

LIMITS = rates.chosen(os.environ)
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["gamemaster.api.tokens.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["gamemaster.api.access.Nobody"],
    "DEFAULT_PARSER_CLASSES": ["gamemaster.api.json_io.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["gamemaster.api.json_io.Renderer"],
    "DEFAULT_SCHEMA_CLASS": "gamemaster.api.schema.Schema",
    "DEFAULT_THROTTLE_CLASSES": [f"rest_framework.throttling.{who}RateThrottle" for who in ("Anon", "User")],
    "DEFAULT_THROTTLE_RATES": {
        "anon": env("API_GUEST_RATE", default="60/min"),
        "user": env("API_USER_RATE", default="300/min"),
    },
    "EXCEPTION_HANDLER": "gamemaster.api.errors.handle",
    "NUM_PROXIES": PROXIES,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Gamemaster API",
    "DESCRIPTION": "Play and run games from a program. Every error has the shape `Failure`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SORT_OPERATIONS": False,
}

_mail = env.email("EMAIL_URL", default="consolemail://")
if _mail["EMAIL_BACKEND"] == "django.core.mail.backends.smtp.EmailBackend":
    _mail["EMAIL_BACKEND"] = "gamemaster.notify.smtp.Backend"  # which can log in with any letters
globals().update(_mail)
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env("EMAIL_FROM", default="Gamemaster <gamemaster@localhost>")
WEBHOOK_HOSTS = env.list("WEBHOOK_HOSTS", default=[])
IMAP_ACCOUNT: Any = mailbox.parse(env("IMAP_URL", default=""))
DISCORD_PUBLIC_KEY: str = env("DISCORD_PUBLIC_KEY", default="").strip().lower()
DISCORD_BOT_TOKEN: str = env("DISCORD_BOT_TOKEN", default="").strip()

SWEEP_SECONDS = env.float("SWEEP_SECONDS", default=10)
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_CONCURRENCY = env.int("WORKERS", default=2)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for Redis however long it is away
# Without these, a frozen Redis holds a request for half a minute. The sweep makes up for a lost message.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 3, "socket_connect_timeout": 3, "max_retries": 0}
# An acknowledgement that times out in Redis would cost the worker one of its slots for good.
CELERY_BROKER_TRANSPORT_OPTIONS["ack_emulation"] = False
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA / "beat-schedule")
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": SWEEP_SECONDS, "options": {"expires": 3 * SWEEP_SECONDS}}
    for task in (
        f"gamemaster.{app}.tasks.sweep"
        for app in ("games", "channels", "notify", "practice", "workshop", "reports")
    )
}


def next_database(redis_url: str) -> str:
    """Clearing a cache empties its whole Redis database, so it must not be the broker's."""
    parts = urlsplit(redis_url)
    return parts._replace(path=f"/{int(parts.path.strip('/') or 0) + 1}").geturl()


REDIS_PATIENCE = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": None}
if REDIS_URL:  # rate limits live in the cache, which the web processes must share
    CACHES = {
        "default": {
            "BACKEND": "gamemaster.ops.cache.SoftRedisCache",
            "LOCATION": env("CACHE_URL", default="") or next_database(REDIS_URL),
            "OPTIONS": REDIS_PATIENCE,
        }
    }

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
