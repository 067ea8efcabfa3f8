"""Who hears of a new post in a battle's thread."""

from gamemaster.forum import threads
from gamemaster.forum.models import Post
from gamemaster.notify import notices


def post_made(post: Post) -> None:
    """One mail for each player in the battle, and no more until they have read the thread."""
    thread, about = post.thread, post.thread.matter
    if not (about and (found := threads.find_matter(thread.game, about["turn"], about["id"]))):
        return
    read = dict(thread.bookmarks.values_list("user", "read"))
    values = {"thread": thread.slug}
    for user in notices.players(thread.game, found[1].factions) - {post.author_id}:
        notices.mail(thread.game, [user], "battle_post", f"{thread.slug} {read.get(user, 0)}", values=values)
