"""Who the people in an export are on this server. A seat never goes to a stranger of the same name."""

from collections.abc import Mapping
from typing import NamedTuple

from allauth.account.models import EmailAddress
from django.db.models import Q
from django.utils.crypto import get_random_string

from gamemaster.accounts.models import User, new_link_holder
from gamemaster.archive.tables import Account, Export
from gamemaster.games.links import clean_name
from gamemaster.games.models import LogEntry
from rules.core.records import FileError

NAME_ONLY = " (imported)"  # nobody can sign up under such a name, so the plain one stays free


class Person(NamedTuple):
    user: User  # unsaved, if it is new here
    note: str = ""  # for the operator


def identify(export: Export, renamed: Mapping[str, str]) -> list[Person]:
    """One for each of the export's users. It saves nothing, and names every doubt at once."""
    people, doubts = [], []
    for account in export.users:
        try:
            people.append(_person(account, renamed.get(account.username), export.public))
        except FileError as doubt:
            doubts.append(str(doubt))
    if doubts := doubts or _doubles(export, people, renamed):
        raise FileError("\n".join(doubts))
    return people


def _person(account: Account, told: str | None, public: bool) -> Person:
    name = account.username
    if not name:
        return Person(_unsaved(f"former member {get_random_string(8)}", is_active=False))
    if account.forum_name:  # never an account here, whatever its name and address
        holder = new_link_holder(clean_name(account.forum_name))
        holder.seat_email = account.email
        return Person(
            holder,
            f"{holder} has no account." + ("" if public else " Their link needs this server's address."),
        )
    if told:
        user = _named(told)
        return Person(user, f"{name} is {user.username} here.") if user else _newcomer(told, account.email)
    if public or name.endswith(NAME_ONLY):
        label = name.removesuffix(NAME_ONLY) + NAME_ONLY
        return Person(_named(label) or _unsaved(label), f"{name} is shown as “{label}”, and cannot sign in.")
    if user := _recognised(account):
        return Person(user, f"{name} is {user.username} here.")
    if _named(name):
        raise FileError(f"{name} here may be somebody else: say who they are with --user {name}=NAME")
    return _newcomer(name, account.email)


def _recognised(account: Account) -> User | None:
    namesake = _named(account.username)
    if namesake and namesake.email.lower() == account.email.lower():
        return namesake if account.email or _came_by_import(namesake) else None
    return _owner_of_address(account) if account.email else None


def _came_by_import(user: User) -> bool:
    """Only an import gives an account a past that is older than itself."""
    logged = LogEntry.objects.filter(Q(user=user) | Q(subject=user), at__lt=user.date_joined)
    return user.seats.filter(joined_at__lt=user.date_joined).exists() or logged.exists()


def _owner_of_address(account: Account) -> User | None:
    """Anybody can sign up with another's address, so one that awaits confirmation proves nothing."""
    entered = EmailAddress.objects.filter(email__iexact=account.email)
    holders = User.objects.filter(Q(email__iexact=account.email) | Q(pk__in=entered.values("user")))
    owners = holders.exclude(pk__in=entered.filter(verified=False).values("user"))
    if len(owners) == 1:
        return owners[0]
    if holders:
        name, others = account.username, " and ".join(sorted(user.username for user in holders))
        raise FileError(
            f"the address of {name} is given here by {others}, which is no proof: "
            f"say who they are with --user {name}=NAME"
        )
    return None


def _newcomer(name: str, email: str) -> Person:
    way_in = "resets the password by mail" if email else f"has no address: run changepassword {name}"
    return Person(_unsaved(name, email=email), f"{name} is a new account, whose owner {way_in}.")


def _doubles(export: Export, people: list[Person], renamed: Mapping[str, str]) -> list[str]:
    """Two people become one only on the operator's word, since each would read the other's secrets."""
    names: dict[str, list[str]] = {}
    for account, (user, _) in zip(export.users, people, strict=True):
        names.setdefault(user.username, []).append(account.username)
    return [
        f"{' and '.join(olds)} would be one account here, {new}: tell them apart with --user OLD=NEW"
        for new, olds in names.items()
        if len(olds) > 1 and not set(olds) <= set(renamed)
    ]


def saved(user: User) -> User:
    """Two names in the file may have been given the same new one."""
    if known := User.objects.filter(username=user.username).first():
        return known
    user.save()
    return user


def _named(name: str) -> User | None:
    return User.objects.filter(username__iexact=name).first()


def _unsaved(name: str, *, email: str = "", is_active: bool = True) -> User:
    user = User(username=name, email=email, is_active=is_active)
    user.set_unusable_password()
    return user
