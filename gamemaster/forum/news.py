"""What happens in a game's forum. Each is said under the game's lock."""

from gamemaster.accounts.models import User
from gamemaster.forum.models import Post, Treaty, WarAims
from gamemaster.happenings import Happening

posted = Happening[[Post]]()  # in a public thread
letter_sent = Happening[[Post]]()
treaty_proposed = Happening[[Treaty, User]]()
treaty_answered = Happening[
    [Treaty, User | None, str, str]
]()  # or a bot; the faction; its step, such as "sign"
war_aims_changed = Happening[[WarAims]]()
