"""A stand-in for cloudflared. It logs as that program does, and opens nothing to the outside."""

import sys
from pathlib import Path

import psutil

ADDRESS = "https://four-plain-test-words.trycloudflare.com/"

_PROGRAM = """#!{python}
import os, pathlib, sys, time

origin = sys.argv[sys.argv.index("--url") + 1]
with pathlib.Path(__file__).with_name("runs").open("a") as runs:
    print(os.getpid(), origin, file=runs)
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if {offline}:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
print("INF |  {address}  |", file=sys.stderr)
time.sleep(600)
"""


class Cloudflared:
    """A test plays Cloudflare's part, by calling `url` with the headers that it would add."""

    def __init__(self, folder, offline=False):
        self._folder = Path(folder) / "programs"
        self._folder.mkdir()
        program = self._folder / "cloudflared"
        text = _PROGRAM.format(python=sys.executable, offline=offline, address=ADDRESS[:-1])
        program.write_text(text)
        program.chmod(0o755)
        # Alone on the PATH, so that a real cloudflared is never found.
        self.variables = {"PATH": str(self._folder)}

    @property
    def runs(self):
        file = self._folder / "runs"
        return [line.split() for line in file.read_text().splitlines()] if file.exists() else []

    @property
    def url(self):
        return self.runs[-1][1]

    @property
    def process(self):
        return psutil.Process(int(self.runs[-1][0]))

    def has_ended(self):
        try:
            return self.process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True
