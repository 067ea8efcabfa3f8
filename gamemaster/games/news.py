"""What happens in a game. Each is said under the game's lock; higher floors decide whom to tell, and how."""

from collections.abc import Iterable

from gamemaster.games.models import Application, LogEntry, Phase, Player, Report
from gamemaster.happenings import Happening
from rules.core.phase import Act, Matter

phase_opened = Happening[[Phase]]()
deadline_near = Happening[[Phase, Iterable[str]]]()  # with the factions that are not ready
draft_waiting = Happening[[Phase]]()
report_published = Happening[[Report]]()

matters_waiting = Happening[[Phase, Iterable[Matter]]]()
acted = Happening[[Phase, Act, Matter, Iterable[Matter]]]()  # with its matter before, and all of them after

logged_for_all = Happening[[LogEntry]]()
logged_for_gm = Happening[[LogEntry]]()

seat_changed = Happening[[Player]]()
seat_restored = Happening[[Player, LogEntry]]()  # by a rollback
link_replaced = Happening[[Player]]()  # whatever the old link let somebody set up must end
application_made = Happening[[Application]]()
application_declined = Happening[[Application]]()  # before its row is deleted
