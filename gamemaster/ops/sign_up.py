"""Whether sign-up is open, and the mail about an account, which is sent while its user waits."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.notify.smtp import refused_for_good

log = logging.getLogger(__name__)
_NOT_SENDING = [
    f"django.core.mail.backends.{name}.EmailBackend" for name in ("console", "filebased", "dummy")
]


class NotSent(ImmediateHttpResponse):  # type: ignore[misc]
    """Leads back to the form, and not on to allauth's "We have sent you an email"."""


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # as every error of SMTP is
            log.warning("Mail about an account was not sent: %s", error)
            why = _failure(error)
        else:
            if sends_mail():
                return
            why = _("This server sends no mail, so nothing went to %(address)s. Its operator can help you.")
        messages.warning(self.request, why % {"address": email})
        raise NotSent(redirect(self.request.get_full_path()))

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """The account or the address stands without it, and the link can be asked for again."""
        address = {"address": emailconfirmation.email_address.email}
        try:
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except NotSent:
            if signup and sends_mail():
                text = _("You get no mail about games until you confirm %(address)s.") % address
                messages.info(request, text + " " + _("Ask for the link again under “My account”."))
        else:
            text = _("A link was sent to %(address)s. Open it to get mail about your games there.")
            messages.info(request, text % address)


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_app(self, request: HttpRequest, provider: str, client_id: str | None = None) -> Any:
        try:
            return super().get_app(request, provider, client_id)
        except ObjectDoesNotExist:
            raise Http404("This server has no keys for that way of signing in.") from None


def _failure(error: OSError) -> str:
    if refused_for_good(error):
        return _("The mail server refused the mail to %(address)s. Check the address.")
    return _("The mail to %(address)s could not be sent. Try again in a few minutes.")


def sends_mail() -> bool:
    return settings.EMAIL_BACKEND not in _NOT_SENDING


def context(request: HttpRequest) -> dict[str, bool]:
    """So that pages do not offer what is closed."""
    return {
        "sign_up_open": settings.SIGN_UP,
        "sends_mail": sends_mail(),
        "has_providers": bool(settings.SOCIALACCOUNT_PROVIDERS),
    }
