"""phpBB 3.3.15 with its standard settings and style, as its source behaves.

The rules are those of `session.php`, `login_box`, `check_form_key`, `confirm_box`, `posting.php`,
`ucp_pm.php`, `ucp_pm_compose.php`, `ucp_prefs.php` and `place_pm_into_folder`.
"""

import re
from datetime import UTC, datetime
from hashlib import sha1
from html import escape
from http.cookies import SimpleCookie
from types import SimpleNamespace

from tests.gamemaster.channels.forums.stand_in import BOT, TOPIC, Forum, Refusal, lines, now

GUEST, COOKIE = 1, "phpbb3_k2x9f"
SESSION_LENGTH, TOKEN_LIFE, INBOX_SIZE, PER_PAGE = 3600, 7200, 50, 25
INVALID = "The submitted form was invalid. Try submitting again."
TAGS = {
    r"\[quote[^\]]*\]": "<blockquote><div><cite>Umpire wrote:</cite>",
    r"\[/quote\]": "</div></blockquote>",
    r"\[code\]": '<div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>',
    r"\[/code\]": "</code></pre></div>",
    r"8\)": '<img class="smilies" src="./images/smilies/icon_cool.gif" alt="8)" title="Cool">',
}


def page(body, head=""):
    return f"<html><head>{head}</head><body>{body}</body></html>"


def notice(text, status=200, refresh=False):
    meta = '<meta http-equiv="refresh" content="3; url=./index.php" />' * refresh
    return Refusal(
        status, page(f'<div class="panel" id="message"><h2>Information</h2><p>{text}</p></div>', meta)
    )


def submits(request):
    return "post" in request.form and "preview" not in request.form


def hidden(**fields):
    return "".join(f'<input type="hidden" name="{name}" value="{value}" />' for name, value in fields.items())


class PhpBB(Forum):
    kind, topic_path = "phpbb", f"viewtopic.php?f=2&t={TOPIC}&start=10#p99"

    def __init__(self):
        super().__init__()
        self.sessions, self.messages, self.refusing, self.withdrawn = {}, [], set(), set()
        self.wrong_passwords, self.last_post, self.flood_interval, self.confirm_key = 0, 0, 15, ""
        self.date_format, self.may_view_profiles, self.may_delete = "D M d, Y g:i a", True, True

    def write(self, member, text, subject="Orders", also=(), to=BOT):
        fields = {"writer": member, "to": [to, *also], "subject": subject, "text": text}
        self.messages.append(SimpleNamespace(id=next(self.ids), at=now(), folder="new", **fields))
        return self.messages[-1]

    def reply(self, member, text, quoting="", back=1):
        answered = [its for its in self.messages if member in its.to][-back]
        quotation = f"[quote=Umpire user_id={BOT}]\n{quoting}\n[/quote]\n" if quoting else ""
        self.write(member, quotation + text, f"Re: {answered.subject}"[:124])

    def told(self, member):
        return [its.text for its in self.messages if its.writer == BOT and member in its.to]

    def folder(self, name):
        return [its for its in self.messages if BOT in its.to and its.folder == name]

    def answer(self, request):
        session, query = self.session(request), request.query
        if request.path not in ("ucp.php", "posting.php"):
            raise Refusal(404, "<h1>Not Found</h1>")
        if self.down and query.get("mode") != "login":
            raise notice("Sorry but this board is currently unavailable.")
        if session.user == GUEST:
            return self.login(request, session)
        if query["mode"] == "login":
            raise Refusal(302, "", {"Location": f"{self.address}index.php"})
        pages = {"reply": self.posting, "compose": self.compose, "personal": self.prefs, "view": self.view}
        return pages[query["mode"]](request, session)

    def session(self, request):
        cookie = SimpleCookie(request.headers["Cookie"] or "").get(f"{COOKIE}_sid")
        session = self.sessions.get(cookie.value if cookie else request.form.get("sid"))
        if (
            session
            and session.browser == request.headers["User-Agent"]
            and now() - session.at <= SESSION_LENGTH
        ):
            session.at = now()
            return session
        return self.begin(request, GUEST)

    def begin(self, request, user):
        sid = f"{next(self.ids):032x}"
        self.sessions[sid] = SimpleNamespace(
            id=sid, user=user, browser=request.headers["User-Agent"], at=now()
        )
        for name, value in {"u": user, "k": "", "sid": sid}.items():
            request.set_cookies.append(f"{COOKIE}_{name}={value}; path=/; domain=.example.org; HttpOnly")
        return self.sessions[sid]

    def token(self, session, form, made):
        return sha1(
            f"{made} {session.user} {form} {session.id * (session.user == GUEST)}".encode()
        ).hexdigest()

    def form_key(self, session, form):
        return hidden(creation_time=now(), form_token=self.token(session, form, now()))

    def is_valid(self, request, session, form):
        made = int(request.form.get("creation_time", 0))
        return 0 < now() - made <= TOKEN_LIFE and request.form["form_token"] == self.token(
            session, form, made
        )

    def login(self, request, session):
        error = ""
        if "login" in request.form:
            if not self.is_valid(request, session, "login"):
                error = INVALID
            elif request.form["username"].casefold() != self.names[BOT].casefold():
                error = "You have specified an incorrect username."
            elif self.wrong_passwords >= 3:
                error = "You exceeded the maximum allowed number of login attempts."
            elif request.form["password"] != self.key:
                self.wrong_passwords += 1
                error = "You have specified an incorrect password."
            else:
                self.wrong_passwords = 0
                raise Refusal(
                    302, "", {"Location": f"{self.address}index.php?sid={self.begin(request, BOT).id}"}
                )
        shown = f'<div class="error">{error}</div>' * bool(error)
        return page(
            f'<form id="login">{shown}{self.form_key(session, "login")}{hidden(sid=session.id)}</form>'
        )

    def prefs(self, request, session):
        if "submit" in request.form and self.is_valid(request, session, "ucp_prefs_personal"):
            self.date_format = request.form.get("dateformat", self.date_format)
            raise notice("Your preferences have been updated.", refresh=True)
        return page(f'<form id="ucp">{self.form_key(session, "ucp_prefs_personal")}</form>')

    def errors(self, request, session, form):
        if not self.is_valid(request, session, form):
            yield INVALID
        if len(request.form["message"]) > 60_000:
            yield "Your message contains too many characters."
        if "preview" not in request.form and now() - self.last_post < self.flood_interval:
            yield "Вы не можете отправить следующее сообщение сразу после предыдущего."

    def editor(self, session, form, errors, more=""):
        shown = f'<p class="error">{"<br />".join(errors)}</p>' * bool(errors)
        fields = f'{more}<textarea name="message"></textarea>{self.form_key(session, form)}'
        return page(f'<form id="postform">{shown}{fields}</form>')

    def stored(self, request):
        self.last_post, text = now(), request.form["message"]
        return text if "disable_smilies" in request.form else text.replace("8)", "😎")

    def posting(self, request, session):
        if self.deleted or request.query["t"] != str(TOPIC):
            raise notice("The requested topic does not exist.", 404)
        if self.closed:
            raise notice("This topic is locked, you cannot edit posts or make further replies.")
        errors = list(self.errors(request, session, "posting")) if request.form else []
        if submits(request) and not errors and "topic_cur_post_id" not in request.form:  # others post often
            self.publish(self.stored(request))
            if self.moderated:
                raise notice("This message will need to be approved by a moderator.", refresh=True)
            raise Refusal(302, "", {"Location": f"{self.address}viewtopic.php?p=99#p99"})
        subject = '<input type="text" name="subject" value="Re: The war" />'
        return self.editor(session, "posting", errors, subject + hidden(topic_cur_post_id=98))

    def compose(self, request, session):
        if self.new_member:
            said = "We are sorry, but you are not authorised to use this feature."
            return page(f'<form id="viewfolder"><p><strong>{said}</strong></p></form>')
        errors = list(self.errors(request, session, "ucp_pm_compose")) if request.form else []
        to = [
            int(found[1])
            for name in request.form
            if (found := re.fullmatch(r"address_list\[u\]\[(\d+)\]", name))
        ]
        if self.refusing & set(to):
            errors.append("Some users couldn’t be added as they have disabled private message receipt.")
        if submits(request) and not (to and request.form.get("subject")):
            errors.append("No recipient defined.")
        if submits(request) and not errors:
            self.write(BOT, self.stored(request), request.form["subject"][:120], to[1:], to[0])
            raise notice("This message has been sent successfully.", refresh=True)
        return self.editor(session, "ucp_pm_compose", errors)

    def view(self, request, session):
        if request.form.get("mark_option") == "delete_marked" and "submit_mark" in request.form:
            return self.delete(request, session)
        arriving = self.folder("new") + (self.folder("held") if request.query.get("release") else [])
        full = self.folder("inbox") and len(self.folder("inbox") + arriving) > INBOX_SIZE
        for its in arriving:
            its.folder = "held" if full else "inbox"
        inbox = self.folder("inbox")[:: 1 if request.query.get("sd") == "a" else -1]
        if "p" in request.query:
            return self.message(next(its for its in inbox if its.id == int(request.query["p"])))
        start = int(request.query.get("start", 0))
        start = start if start < len(inbox) else max(len(inbox) - 1, 0) // PER_PAGE * PER_PAGE
        rows = "".join(map(self.row, inbox[start : start + PER_PAGE]))
        release = '<a href="./ucp.php?i=pm&amp;release=1">Release</a>'
        held = f'<div class="notice"><p>On hold because of full folder.<br />{release}</p></div>'
        return page(
            f'<form id="viewfolder">{held * bool(self.folder("held"))}<ul class="pmlist">{rows}</ul></form>'
        )

    def row(self, its):
        link = "mode=compose&amp;action=delete" if its.id in self.withdrawn else "mode=view&amp;f=0"
        return (
            f'<li class="row bg1"><dl><dt>'
            f'<a href="./ucp.php?i=pm&amp;{link}&amp;p={its.id}" class="topictitle">'
            f'{escape(its.subject)}</a></dt><dd class="mark">'
            f'<input type="checkbox" name="marked_msg_id[]" value="{its.id}" /></dd></dl></li>'
        )

    def name(self, member):
        if not (self.may_view_profiles and member in self.names):
            return f'<span class="username">{escape(self.names.get(member, "Guest"))}</span>'
        profile = f"./memberlist.php?mode=viewprofile&amp;u={member}"
        return f'<a href="{profile}" class="username">{escape(self.names[member])}</a>'

    def message(self, its):
        if its.id in self.withdrawn:
            raise notice("You are not able to read this message because it was removed by the author.")
        at, text = datetime.fromtimestamp(its.at, UTC), lines(its.text, "<br>\n")
        for tag, html in TAGS.items():
            text = re.sub(tag, html, text)
        sent = at.isoformat() if self.date_format == "c" else at.strftime("%a %b %d, %Y %I:%M %p")
        return page(
            f'<form id="viewfolder"><div id="post-{its.id}" class="post pm"><dl class="postprofile">'
            f'<dt>{self.name(its.writer)}</dt></dl><div class="postbody">'
            f'<h3 class="first">{escape(its.subject)}</h3>'
            f'<p class="author"><strong>Sent:</strong> {sent}'
            f"<br /><strong>From:</strong> {self.name(its.writer)}"
            f"<br /><strong>To:</strong> {'&nbsp;'.join(map(self.name, its.to))}</p>"
            f'<div class="content">{text}</div>'
            f'<div id="sig{its.id}" class="signature">buy 99 ammo</div></div></div></form>'
            '<div id="topicreview"><div class="postbody"><div class="content">buy 98 ammo</div></div></div>'
        )

    def delete(self, request, session):
        if not self.may_delete:
            raise notice("You are not authorised to delete private messages.", 403)
        wanted = {
            "confirm": "Да",
            "confirm_uid": str(BOT),
            "sess": session.id,
            "confirm_key": self.confirm_key,
        }
        if wanted.items() <= (request.form | request.query).items():
            for its in self.folder("inbox"):
                its.folder = "deleted" if str(its.id) == request.form["marked_msg_id[]"] else its.folder
            self.confirm_key = ""
            raise notice("Message successfully deleted.", refresh=True)
        self.confirm_key = f"K{next(self.ids)}"
        return page(
            f'<form id="confirm" action="./ucp.php?i=pm&amp;confirm_key={self.confirm_key}">'
            f"{hidden(confirm_uid=BOT, sess=session.id, sid=session.id)}"
            '<input type="submit" name="confirm" value="Да" />'
            '<input type="submit" name="cancel" value="Нет" /></form>'
        )
