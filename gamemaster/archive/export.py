from django.db.models import Model
from django.utils.translation import gettext as _

from gamemaster.accounts.models import SeatLink, User
from gamemaster.archive.tables import EXPORT_FORMAT, TABLES, Account, Export, Row, Table, columns, pack
from gamemaster.errors import NotDone
from gamemaster.forum.hidden import strike_subjects
from gamemaster.forum.models import Thread
from gamemaster.games import packs
from gamemaster.games.locks import snapshot
from gamemaster.games.models import Game, LogEntry
from gamemaster.press.models import Piece
from gamemaster.uploads import store as uploads


def export_game(game: Game, *, public: bool = False) -> bytes:
    """A public one has no letters, secret treaties, earlier drafts of sheets, addresses or keys."""
    with snapshot():  # so that no turn is published or packed halfway through
        game = Game.objects.get(pk=game.pk)
        if public and not game.outcome:
            raise NotDone(_("A game can be downloaded only once it has ended."))
        stored = {table.model: _rows(table, game, public) for table in TABLES}
        if public:
            strike_subjects(game, stored[Thread], stored[LogEntry])
    for link in stored[SeatLink]:
        link["secret"] = ""  # its digest is enough for it to go on working
    numbers: dict[type[Model], dict[int, int]] = {
        model: {row["id"]: number for number, row in enumerate(rows, 1)} for model, rows in stored.items()
    }
    numbers[User] = {}
    tables = {model._meta.label_lower: _renumbered(model, rows, numbers) for model, rows in stored.items()}
    if public:
        del tables["games.game"][0]["invitation"]
    users = User.objects.in_bulk(numbers[User])
    accounts = tuple(_account(users[pk], public) for pk in numbers[User])
    pictures = uploads.pack([game.board.file.picture, *(piece["picture"] for piece in stored[Piece])])
    return pack(Export(EXPORT_FORMAT, public, accounts, tables, pictures))


def _rows(table: Table, game: Game, public: bool) -> list[Row]:
    rows = table.model._default_manager.filter(**{table.game: game.pk}).order_by("pk")
    if public:
        rows = rows.none() if table.public is None else rows.filter(table.public)
    return [*_packed_rows(table, game), *rows.values()]


def _packed_rows(table: Table, game: Game) -> list[Row]:
    """As plain rows. Only resolved phases have events, so a public export has them all too."""
    if table.model not in packs.TABLES:
        return []
    ids = dict(game.phases.values_list("serial", "pk"))
    rows = (
        (ids[serial], row) for serial, its in packs.unpacked(game, ids) for row in its.rows_of(table.model)
    )
    return [{"id": -number, "phase_id": phase, **row} for number, (phase, row) in enumerate(rows, 1)]


def _renumbered(model: type[Model], rows: list[Row], numbers: dict[type[Model], dict[int, int]]) -> list[Row]:
    """Users are numbered as they are met."""
    links = [
        (f.attname, numbers[f.related_model]) for f in columns(model) if isinstance(f.related_model, type)
    ]
    for row in rows:
        del row["id"]
        for name, known in links:
            if row[name] is not None:
                row[name] = known.setdefault(row[name], len(known) + 1)
    return rows


def _account(user: User, public: bool) -> Account:
    if not user.is_active:
        return Account("")
    return Account(str(user), "" if public else user.mail_address, user.forum_name)
