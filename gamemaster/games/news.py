"""What happens in a game. Each is said under the game's lock; higher floors decide whom to tell, and how."""

from collections.abc import Iterable

from gamemaster.accounts.models import User
from gamemaster.games.models import Application, Game, LogEntry, Phase, Player, Report, Sheet
from gamemaster.happenings import Happening
from rules.core.phase import Act, Matter

phase_opened = Happening[[Phase]]()
deadline_near = Happening[[Phase, Iterable[str]]]()  # with the factions that are not ready
draft_waiting = Happening[[Phase]]()
report_published = Happening[[Report]]()
report_undone = Happening[[Report]]()  # by a rollback

matters_waiting = Happening[[Phase, Iterable[Matter]]]()
acted = Happening[[Phase, Act, Matter, Iterable[Matter]]]()  # with its matter before, and all of them after

sheet_saved = Happening[[Sheet]]()  # by a person
incident_declared = Happening[[Phase, User, Iterable[str]]]()  # or called off: by whom, and whom it touches

logged_for_all = Happening[[LogEntry]]()
logged_for_gm = Happening[[LogEntry]]()

part_given = Happening[[Game, User, User]]()  # by whom and to whom, before they have the seat or the office
seat_changed = Happening[[Player]]()
seat_restored = Happening[[Player, LogEntry]]()  # by a rollback
link_replaced = Happening[[Player]]()  # whatever the old link let somebody set up must end
application_made = Happening[[Application]]()
application_declined = Happening[[Application]]()  # before its row is deleted
