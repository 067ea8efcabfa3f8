"""XenForo's REST API, as its OpenAPI description and its conversation controllers give it."""

import math
import re

from tests.gamemaster.channels.forums.conversations import ForumOfConversations
from tests.gamemaster.channels.forums.stand_in import BOT, TOPIC, Refusal

PER_PAGE = 20
SCOPES = {
    "conversations": "conversation",
    "conversation-messages": "conversation",
    "threads": "thread",
    "posts": "thread",
}


def error(status, code, message):
    return Refusal(status, {"errors": [{"code": code, "message": message, "params": []}]})


def no_permission():
    return error(403, "no_permission", "You do not have permission to view this page or perform this action.")


def paged(items, request):
    page, last = int(request.query.get("page", 1)), max(math.ceil(len(items) / PER_PAGE), 1)
    if items and page > last:
        raise error(400, "invalid_page", "Invalid page requested.")
    shown = items[(page - 1) * PER_PAGE : page * PER_PAGE]
    return shown, {"current_page": page, "last_page": last, "per_page": PER_PAGE, "total": len(items)}


def required(request, *names):
    """It reads a form, and no JSON."""
    if missing := [name for name in names if name not in request.form]:
        raise error(400, "required_input_missing", f"Required input missing: {', '.join(missing)}")
    if len(request.form["message"]) > 10_000:
        raise error(400, "please_enter_message_with_no_more_than_x_characters", "The message is too long.")
    return [request.form[name] for name in names]


class XenForo(ForumOfConversations):
    kind, topic_path = "xenforo", f"threads/the-war-of-1914.{TOPIC}/page-2#post-99"
    quotation = '[QUOTE="Umpire, convMessage: 5, member: 50"]\n{}\n[/QUOTE]\n'

    def __init__(self):
        super().__init__()
        self.scopes = [
            f"{kind}:{right}" for kind in ("conversation", "thread") for right in ("read", "write")
        ]
        self.super_key = False

    def answer(self, request):
        if not (found := re.fullmatch(r"api/([a-z-]+)/(?:(\d+)/)?", request.path)):
            raise Refusal(404, "<h1>Oops! We ran into some problems.</h1>")
        if self.down:
            raise Refusal(503, "The site is currently being upgraded.")
        if request.headers["XF-Api-Key"] != self.key:
            raise error(401, "api_key_not_found", "API key provided in request was not found.")
        name, right = found[1], "read" if request.method == "GET" else "write"
        if name in SCOPES and f"{SCOPES[name]}:{right}" not in self.scopes:
            raise error(403, "missing_scope", "This request requires access to another scope.")
        return getattr(self, f"{request.method.lower()}_{name.replace('-', '_')}")(request, found[2])

    def get_index(self, *_):
        kind = "super" if self.super_key else "user"
        return {"key": {"type": kind, "allow_all_scopes": False, "scopes": self.scopes}}

    def get_me(self, *_):
        user = 0 if self.super_key else BOT
        return {"me": {"user_id": user, "username": self.names.get(user, "")}}

    def get_threads(self, _request, number):
        if self.deleted or int(number) != TOPIC:
            raise error(404, "requested_thread_not_found", "The requested thread could not be found.")
        return {
            "thread": {"thread_id": TOPIC, "can_reply": not self.closed, "discussion_open": not self.closed}
        }

    def post_posts(self, request, _):
        number, text = required(request, "thread_id", "message")
        if not self.get_threads(request, number)["thread"]["can_reply"]:
            raise no_permission()
        self.publish(text)
        return {"success": True, "post": {"message_state": "moderated" if self.moderated else "visible"}}

    def conversation(self, number):
        if (found := self.conversations.get(int(number))) not in self.of_bot():
            raise error(
                404, "requested_conversation_not_found", "The requested conversation could not be found."
            )
        return found

    def shown(self, its):
        return {
            "conversation_id": its.id,
            "title": its.title,
            "user_id": its.starter,
            "recipients": {member: self.names[member] for member in its.members if member != its.starter}
            or [],
            "recipient_count": len(its.members),
            "can_reply": not its.closed,
            "last_message_id": its.messages[-1].id,
            "last_message_date": its.messages[-1].at,
        }

    def get_conversations(self, request, number):
        if number is None:
            shown, pages = paged(self.of_bot(), request)
            return {"conversations": list(map(self.shown, shown)), "pagination": pages}
        answer = {"conversation": self.shown(conversation := self.conversation(number))}
        if request.query.get("with_messages"):
            shown, answer["pagination"] = paged(conversation.messages, request)
            answer["messages"] = list(map(self.message, shown))
        return answer

    def message(self, its):
        writer = {"user_id": its.writer, "username": self.names[its.writer]}
        return {"message_id": its.id, "message_date": its.at, "message": its.text, **writer}

    def post_conversations(self, request, _):
        title, text, to = required(request, "title", "message", "recipient_ids[]")
        if self.new_member:
            raise no_permission()
        if len(title) > 150:
            raise error(400, "please_enter_value_using_x_characters_or_fewer", "The title is too long.")
        return {"success": True, "conversation": self.shown(self.write(BOT, text, title, to=int(to)))}

    def post_conversation_messages(self, request, _):
        number, text = required(request, "conversation_id", "message")
        if (conversation := self.conversation(number)).closed:
            raise no_permission()
        return {"success": True, "message": self.message(self.add(conversation, BOT, text))}
