"""Puts stand-ins for cloudflared and for the desktop's browser on the PATH."""

import os
import re
import ssl
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import trustme

from tests.support.waiting import eventually
from tools.programs import NGINX


class Cloudflared:
    def __init__(self, folder):
        self.folder, self._authority = folder, trustme.CA()
        self._nginx = NGINX.require()
        self._authority.issue_cert("*.trycloudflare.com").private_key_and_cert_chain_pem.write_to_path(
            folder / "site.pem"
        )

    def install(self):
        source = Path(__file__).with_name("cloudflared.py").read_text()
        call = f"main(Path({str(self.folder)!r}), {self._nginx!r})"
        script(self.folder / "cloudflared", f"{source}\n{call}\n")

    def make_it(self, event):
        (self.folder / event).touch()

    @property
    def target(self):
        """Where it sends its guests."""
        return (self.folder / "running").read_text().split()[0]

    def processes(self):
        return [psutil.Process(int(pid)) for pid in (self.folder / "running").read_text().split()[1:]]

    def client(self, link, source="127.0.0.1"):
        """For somebody far away. The link's name is never looked up."""
        trust, parts = ssl.create_default_context(), urlsplit(link)
        self._authority.configure_trust(trust)
        return httpx.Client(
            base_url=f"https://127.0.0.1:{parts.port}",
            headers={"host": parts.netloc},
            transport=httpx.HTTPTransport(verify=trust, local_address=source),
            event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=parts.hostname)]},
            trust_env=False,
        )


def script(path, source):
    path.write_text(f"#!{sys.executable}\n{source}")
    path.chmod(0o755)


def have_ended(processes):
    def is_over(process):
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(is_over, processes))


def printed_link(server):
    while not (found := re.search(r"From anywhere: +(\S+)", line := server.stdout.readline())):
        assert line, server.stderr.read()
        server.welcome += line
        assert server.welcome.count("is down") < 3, server.welcome
    return found[1]


class Desktop:
    """The environment of a double click, with a browser that only notes what it is asked to open."""

    def __init__(self, folder):
        self._opened = folder / "opened"
        self._opened.touch()
        script(folder / "browser", f"import sys\nprint(sys.argv[1], file=open({str(self._opened)!r}, 'a'))\n")
        self.environment = os.environ | {
            "DISPLAY": ":99",
            "BROWSER": str(folder / "browser"),
            "PATH": str(folder),
            "XDG_DATA_HOME": str(folder),
            "GAMENIGHT_HOST": "127.0.0.1",
            "GAMENIGHT_PORT": "0",
        }

    def opened(self, count=1):
        return eventually(lambda: len(links := self._opened.read_text().split()) >= count and links)
