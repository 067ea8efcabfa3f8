"""Deleting an account. Its row stays, nameless, so that no game's history breaks."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db import transaction

from gamemaster.accounts.models import User
from gamemaster.happenings import Happening

deleting = Happening[[User]]()  # a listener may raise `NotDone`


@transaction.atomic
def delete_account(user: User) -> None:
    deleting(user)
    EmailAddress.objects.filter(user=user).delete()
    SocialAccount.objects.filter(user=user).delete()
    user.username, user.email, user.time_zone, user.is_active = f"former member {user.pk}", "", "", False
    user.set_unusable_password()
    user.save()
