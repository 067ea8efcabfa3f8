"""Pages as a browser copies them, written after each forum's markup."""


def phpbb(author, content, signature="pay 99 to Switzerland"):
    return f"""
    <div class="post has-profile"><div class="inner">
      <dl class="postprofile"><dt><a class="username-coloured">{author}</a></dt>
        <dd>General</dd><dd><strong>Posts:</strong> 12</dd></dl>
      <div class="postbody"><div><h3>Re: Turn 1</h3>
        <p class="author">by <strong><a class="username">{author}</a></strong> » <time>Mon 1:05 pm</time></p>
        <div class="content">{content}</div>
        <div class="signature">{signature}</div>
      </div></div>
    </div></div>"""


def xenforo(author, content):
    return f"""
    <article class="message"><div class="message-inner">
      <section class="message-user"><h4 class="message-name"><a class="username">{author}</a></h4></section>
      <div class="message-main">
        <article class="message-body"><div class="bbWrapper">{content}</div></article>
        <aside class="message-signature"><div class="bbWrapper">pay 99 to Switzerland</div></aside>
      </div>
    </div></article>"""


def discourse(author, content):
    return f"""
    <article><div class="topic-body"><span class="first username"><a>{author}</a></span>
      <div class="cooked"><p>{content}</p></div></div></article>"""


def simple_machines(author, content):
    return f"""
    <div class="post_wrapper"><div class="poster"><h4><a>{author}</a></h4></div>
      <div class="post"><div class="inner" id="msg_7">{content}</div></div>
      <div class="signature">pay 99 to Switzerland</div></div>"""
