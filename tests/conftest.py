import pytest
from django.core.cache import cache
from django.utils import translation

from tools import translations


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        for domain in translations.domains().values():
            translations.compile_catalogues(domain)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    cache.clear()
    with translation.override("en"):
        yield
