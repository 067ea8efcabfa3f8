"""A private Dovecot on loopback, which takes mail by LMTP and serves it by IMAP."""

import grp
import os
import pwd
import shutil
import smtplib
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from tests.services.stack import Process, free_port

ADDRESS, PASSWORD = "orders@example.org", "zzkey/й"
CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/dovecot.log
protocols = imap lmtp
listen = 127.0.0.1
ssl = yes
ssl_cert = <{folder}/certificate.pem
ssl_key = <{folder}/key.pem
disable_plaintext_auth = no
auth_failure_delay = 0
recipient_delimiter = +
postmaster_address = postmaster@example.org
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%u
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
service lmtp {{
  inet_listener lmtp {{
    port = {lmtp}
  }}
}}
"""


def _self_signed(folder):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem"


class Dovecot:
    def __init__(self, folder):
        owner = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        self.imap, self.imaps, self.lmtp = free_port(), free_port(), free_port()
        self.certificate = _self_signed(folder)
        names = {"user": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name, "password": PASSWORD}
        config = folder / "dovecot.conf"
        ports = {"imap": self.imap, "imaps": self.imaps, "lmtp": self.lmtp}
        config.write_text(CONFIG.format(folder=folder, **ports, **names), "utf-8")
        for path in (folder, *folder.iterdir()):
            os.chown(path, owner.pw_uid, owner.pw_gid)
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "Install dovecot-imapd and dovecot-lmtpd."
        options = {"user": owner.pw_uid, "group": owner.pw_gid} if os.getuid() == 0 else {}
        self.process = Process(folder / "output", [program, "-F", "-c", config], self.listens, **options)

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.lmtp)) == 0

    def url(self, password=PASSWORD, scheme="imap"):
        port = self.imaps if scheme == "imaps" else self.imap
        return f"{scheme}://{quote(ADDRESS, safe='')}:{quote(password, safe='')}@127.0.0.1:{port}"

    def deliver(self, mail):
        with smtplib.LMTP("127.0.0.1", self.lmtp, local_hostname="localhost") as lmtp:
            lmtp.send_message(mail)


@contextmanager
def running_dovecot():
    with TemporaryDirectory(prefix="dovecot-") as folder:
        server = Dovecot(Path(folder))
        server.process.start()
        try:
            yield server
        finally:
            server.process.stop()
