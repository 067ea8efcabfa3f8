"""The limits on an account, each well above real use. `docs/hosting.md` lists them."""

from django.utils.translation import gettext_lazy as _

from gamemaster.limits.allowances import Limit

NEW_GAMES = Limit("new_games", "30/hour", _("You have made many games and scenarios in a short time."))
BOT_SEATS = Limit("bot_seats", "300/day", _("You have seated many bots in a short time."))
INVITATIONS = Limit("invitations", "100/day", _("You have given seats to many people in a short time."))
ANNOUNCEMENTS = Limit("announcements", "24/day", _("You have made many announcements in a short time."))
POSTS = Limit("posts", "200/hour", _("You have written many posts and letters in a short time."))
ACTS = Limit("acts", "200/hour", _("You have sent many forms about battles in a short time."))
UPLOADS = Limit("uploads", "100/day", _("You have uploaded many files in a short time."))
