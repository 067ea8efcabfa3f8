"""Discourse with its standard settings, as its OpenAPI description, serializers and validators give it."""

import re
from datetime import UTC, datetime

from tests.gamemaster.channels.forums.conversations import ForumOfConversations
from tests.gamemaster.channels.forums.stand_in import BOT, TOPIC, Refusal, lines, now

PER_PAGE, CHUNK, REQUESTS_A_MINUTE = 30, 20, 60
UNIQUE_SECONDS, BETWEEN_TOPICS, BETWEEN_POSTS = 300, 15, 5
TAGS = {
    r"\[quote[^\]]*\]": '<aside class="quote no-group"><div class="title">Umpire:</div><blockquote><p>',
    r"\[/quote\]": "</p></blockquote></aside>",
    r"\[s\]": '<span class="bbcode-s">',
    r"\[/s\]": "</span>",
    r"\.{2,}": "…",
}


def error(status, message, kind=None, headers=None):
    return Refusal(status, {"errors": [message]} | ({"error_type": kind} if kind else {}), headers or {})


def invalid_access():
    return error(403, "You are not permitted to view the requested resource.", "invalid_access")


def not_found():
    return error(404, "The requested URL or resource could not be found.", "not_found")


def keep_pace(last, seconds):
    if (wait := last + seconds - now()) > 0:
        raise error(429, "You’ve performed this action too many times.", "rate_limit", {"Retry-After": wait})


def time(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")


class Discourse(ForumOfConversations):
    kind, topic_path = "discourse", f"t/the-war-of-1914/{TOPIC}/12"
    quotation = '[quote="Umpire, post:1, topic:9"]\n{}\n[/quote]\n\n'

    def __init__(self):
        super().__init__()
        self.asked, self.recent, self.last_topic, self.last_post, self.hidden = [], {}, 0, 0, False

    def answer(self, request):
        if self.down:
            raise Refusal(503, "")
        name = (request.headers["Api-Username"] or "").casefold()
        if (request.headers["Api-Key"], name) != (self.key, self.names[BOT].casefold()):
            raise invalid_access()
        if len(self.asked) >= REQUESTS_A_MINUTE:
            keep_pace(self.asked[-REQUESTS_A_MINUTE], 60)
        self.asked.append(now())
        routes = {
            r"GET topics/private-messages/(.+)\.json": self.inbox,
            r"GET t/(\d+)\.json": self.topic,
            r"GET t/(\d+)/posts\.json": self.more_posts,
            r"GET u/(.+)\.json": self.profile,
            r"POST posts\.json": self.create,
        }
        for route, view in routes.items():
            if found := re.fullmatch(route, f"{request.method} {request.path}"):
                return view(request, *found.groups())
        raise not_found()

    def user(self, member):
        return {"id": member, "username": self.names[member], "name": "Ivan"}

    def member_called(self, name):
        return next((member for member, its in self.names.items() if its.casefold() == name.casefold()), None)

    def profile(self, _request, name):
        if member := self.member_called(name):
            return {"user": self.user(member)}
        raise not_found()

    def inbox(self, request, _name):
        answered = [its for its in self.of_bot() if writers(its) != {BOT} and not its.public]
        shown = answered[int(request.query.get("page", 0)) * PER_PAGE :][:PER_PAGE]
        rows = [
            {"id": its.id, "highest_post_number": len(its.messages), "bumped_at": time(its.messages[-1].at)}
            for its in shown
        ]
        users = [self.user(member) for its in shown for member in writers(its)]
        return {"topic_list": {"per_page": PER_PAGE, "topics": rows}} | ({"users": users} if users else {})

    def conversation(self, number):
        if (found := self.conversations.get(int(number))) is None:
            raise not_found()
        if BOT not in found.members:
            raise invalid_access()
        return found

    def topic(self, _request, number):
        if int(number) == TOPIC and not self.deleted:
            if self.hidden:
                raise invalid_access()
            details = {} if self.closed else {"can_create_post": True}
            fields = {"title": "The war", "archetype": "regular", "closed": self.closed, "details": details}
            return fields | {"post_stream": {"posts": [], "stream": []}}
        its = self.conversation(number)
        details = {"created_by": self.user(its.starter), "participants": list(map(self.user, writers(its)))}
        if not its.public:
            details |= {"allowed_users": list(map(self.user, its.members)), "allowed_groups": its.groups}
        return {
            "title": its.title,
            "archetype": "regular" if its.public else "private_message",
            "details": details | ({} if its.closed else {"can_create_post": True}),
            "post_stream": {
                "posts": list(map(self.post, its.messages[:CHUNK])),
                "stream": [message.id for message in its.messages],
            },
        }

    def more_posts(self, request, number):
        wanted = [
            its for its in self.conversation(number).messages if str(its.id) in request.lists["post_ids[]"]
        ]
        return {"post_stream": {"posts": list(map(self.post, wanted))}}

    def post(self, its):
        cooked = lines(its.text, "<br>\n")
        for tag, html in TAGS.items():
            cooked = re.sub(tag, html, cooked)
        writer = {"user_id": its.writer, "username": self.names[its.writer], "user_deleted": False}
        return {
            "id": its.id,
            "created_at": time(its.at),
            "post_type": 1,
            "cooked": f"<p>{cooked}</p>",
            **writer,
        }

    def create(self, request):
        given = request.json
        raw, number = given["raw"], int(given.get("topic_id", 0))
        if not 10 <= len(raw) <= 32_000:
            raise error(422, "Body is too short or too long.")
        if now() - self.recent.get(raw, 0) < UNIQUE_SECONDS:
            raise error(422, "Body is too similar to what you recently posted")
        answer = self.add_post(number, raw) if number else self.start(given)
        self.recent[raw] = now()
        return answer

    def add_post(self, number, raw):
        if number == TOPIC and self.hidden:
            raise invalid_access()
        if (self.closed or self.deleted) if number == TOPIC else self.conversation(number).closed:
            raise error(422, "Something has gone wrong. Perhaps this topic was closed or deleted?")
        keep_pace(self.last_post, BETWEEN_POSTS)
        self.last_post = now()
        if number != TOPIC:
            return {"id": self.add(self.conversation(number), BOT, raw).id, "topic_id": number}
        self.publish(raw)
        return {"action": "enqueued", "success": True} if self.moderated else {"id": 99, "topic_id": TOPIC}

    def start(self, given):
        if given.get("archetype") != "private_message":
            self.posts.append(given["raw"])  # it would be a public topic
            return {"id": 99, "topic_id": 98}
        if len(re.findall("[\U0001f300-\U0001faff]", given["title"])) > 1:
            raise error(422, "Title can't have more than 1 emoji")
        to, *also = map(self.member_called, given["target_recipients"].split(","))
        if self.new_member or to is None:
            raise error(422, "Sorry, you cannot send a personal message to that user.")
        keep_pace(self.last_topic, BETWEEN_TOPICS)
        self.last_topic = now()
        return {"id": 99, "topic_id": self.write(BOT, given["raw"], given["title"], also, to).id}


def writers(conversation):
    return {message.writer for message in conversation.messages}
