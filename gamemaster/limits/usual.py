"""The limits on an account, each well above real use. `docs/hosting.md` lists them."""

from django.utils.translation import gettext_lazy as _

from gamemaster.limits.allowances import Limit

NEW_GAMES = Limit("new_games", "30/hour", _("You have made many games in a short time."))
BOT_SEATS = Limit("bot_seats", "600/day", _("You have seated many bots in a short time."))
BOT_MOVES = Limit("bot_moves", "20000/day", "")  # in a GM's games where no person plays; then they pause
INVITATIONS = Limit("invitations", "150/day", _("You have given seats to many people in a short time."))
ANNOUNCEMENTS = Limit("announcements", "24/day", _("You have made many announcements in a short time."))
POSTS = Limit("posts", "200/hour", _("You have written many posts and letters in a short time."))
ACTS = Limit("acts", "200/hour", _("You have sent many forms about battles in a short time."))
_CHANGES = _("You have changed games very often in a short time.")
CORRECTIONS = Limit("corrections", "300/hour", _CHANGES)
EARLY_TURNS = Limit("early_turns", "600/hour", _CHANGES)
UPLOADS = Limit("uploads", "100/day", _("You have uploaded many files in a short time."))
NEWS_MAIL = Limit("news_mail", "60/day", "")  # to one user about one game; the rest is dropped

_SHEETS = _("You have saved very many sheets in a short time. The last one that was accepted still counts.")
REVISIONS = Limit("revisions", "300/hour", _SHEETS)
SHEET_BYTES = Limit("sheet_bytes", "10000000/day", _SHEETS)
LAST_SAVES = Limit("last_saves", "60/hour", _SHEETS)

IMPORTS = Limit("imports", "300/hour", _("You have had many files read in a short time."))
MAPS = Limit("maps", "30/hour", _("You have begun many scenarios in a short time."))
MAP_EDITS = Limit("map_edits", "2000/hour", _("You have changed maps very often in a short time."))
TRIALS = Limit("trials", "12/hour", _("You have had bots try many scenarios in a short time."))
SANDBOX = Limit("sandbox", "600/hour", _("You have tried out very many turns in a short time."))
SUGGESTIONS = Limit("suggestions", "120/hour", _("You have asked for many suggestions in a short time."))
