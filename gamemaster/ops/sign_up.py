from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP


def context(request: HttpRequest) -> dict[str, bool]:
    """So that pages do not offer what is closed."""
    return {"sign_up_open": settings.SIGN_UP}
