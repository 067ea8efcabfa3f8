"""The conversations of the XenForo and Discourse stand-ins."""

from types import SimpleNamespace

from tests.gamemaster.channels.forums.stand_in import BOT, Forum, now


class ForumOfConversations(Forum):
    def __init__(self):
        super().__init__()
        self.conversations = {}

    def write(self, member, text, subject="Orders", also=(), to=BOT):
        fields = {"title": subject, "starter": member, "members": [member, to, *also], "messages": []}
        conversation = SimpleNamespace(id=next(self.ids), closed=False, public=False, groups=[], **fields)
        self.conversations[conversation.id] = conversation
        self.add(conversation, member, text)
        return conversation

    def add(self, conversation, member, text):
        conversation.messages.append(SimpleNamespace(id=next(self.ids), writer=member, text=text, at=now()))
        return conversation.messages[-1]

    def started_for(self, member):
        return [its for its in self.conversations.values() if its.starter == BOT and member in its.members]

    def reply(self, member, text, quoting="", back=1):
        self.add(
            self.started_for(member)[-back], member, self.quotation.format(quoting) * bool(quoting) + text
        )

    def told(self, member):
        seen = (
            its for its in self.conversations.values() if member in its.members or its.public or its.groups
        )
        by_bot = (message for its in seen for message in its.messages if message.writer == BOT)
        return [message.text for message in sorted(by_bot, key=lambda message: message.id)]

    def of_bot(self):
        """The one that changed last comes first."""
        its_own = (its for its in self.conversations.values() if BOT in its.members)
        return sorted(its_own, key=lambda its: -its.messages[-1].id)
