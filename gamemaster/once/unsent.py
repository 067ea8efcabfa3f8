"""A form that outlived its login is not carried out, but kept for its writer alone to send again."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.once import answers, receipts
from gamemaster.once.models import UnsentForm
from gamemaster.once.tokens import UNSENT_FIELD, Sending

KEPT_FOR = timedelta(days=7)
MOST_FORMS = 10  # of one user


def turn_back(request: HttpRequest, sending: Sending) -> HttpResponse:
    """The answer to a form of our own site whose writer has signed out, or in again, since it was shown."""
    if receipts.is_taken(sending.key):
        messages.warning(request, answers.SENT_BEFORE)
        return redirect(_page_of(request))
    if (form := _keep(request, sending)) is None:
        messages.error(request, _("Nothing was done: the sign-in has changed since that page was opened."))
        return redirect(_page_of(request))
    if form.user.has_account and not request.user.is_authenticated:
        messages.warning(request, _("You were signed out. What you wrote is kept: sign in to send it."))
    return redirect(form)


def _keep(request: HttpRequest, sending: Sending) -> UnsentForm | None:
    """None for a bare button."""
    fields = sending.shown_fields
    writer = User.objects.filter(pk=sending.writer or 0, is_active=True).first()
    if writer is None or not any(value for _name, value in fields):
        return None
    if not (writer.has_account or writer.seats.filter(left_at=None).exists()):
        return None  # they have no way back to it
    values = {
        "user": writer,
        "token": sending.token,
        "page": _page_of(request),
        "action": request.get_full_path(),
        "fields": fields,
        "files": [(name, file.name) for name, files in request.FILES.lists() for file in files],
    }
    forget_old()
    form, _new = UnsentForm.objects.get_or_create(key=sending.key, defaults=values)
    UnsentForm.objects.filter(key__in=[old.key for old in of_user(writer)[MOST_FORMS:]]).delete()
    return form


def _page_of(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    return referer if url_has_allowed_host_and_scheme(referer, {request.get_host()}) else "/"


def of_user(user: User) -> QuerySet[UnsentForm]:
    return user.unsent_forms.filter(at__gte=timezone.now() - KEPT_FOR).order_by("-at")


def forget(request: HttpRequest) -> None:
    """Drops the kept form that this request has sent again, if it is one."""
    if (key := request.POST.get(UNSENT_FIELD, "")).isalnum():
        UnsentForm.objects.filter(key=key, user=request.user.pk).delete()


def forget_old() -> None:
    UnsentForm.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


@receiver(user_logged_in)
def remind(request: HttpRequest, user: User, **_rest: Any) -> None:
    """For whoever signs in by another way than the one that leads to the form."""
    for form in of_user(user):
        if (address := form.get_absolute_url()) != request.POST.get("next", request.GET.get("next")):
            link = format_html('<a href="{}">{}</a>', address, _("Something that you wrote was not sent."))
            messages.warning(request, link, fail_silently=True)
