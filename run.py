"""Set the game up in `.venv` if need be, and start it. Flags go to `revelations serve`."""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
LOCK = "constraints.txt"
OLDEST_PYTHON = (3, 11)


def set_up(extra: str) -> None:
    """Install the project with this extra, at the locked versions, unless that is done."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Révélations needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

    declared = (ROOT / "pyproject.toml").read_bytes() + (ROOT / LOCK).read_bytes()
    # The path counts too: a virtual environment stops working when it is moved.
    wanted = hashlib.sha256(bytes(ROOT) + declared).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return

    print("Setting up in .venv. This needs the internet, and happens once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(
            "Python can't make a virtual environment. On Debian or Ubuntu, install python3-venv."
        )

    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "--constraint", LOCK, "--editable", f".[{extra}]"], cwd=ROOT):
        sys.exit("pip could not install the dependencies. Its message is above.")
    stamp.write_text(wanted)


def main() -> None:
    set_up("redis")
    if sys.stdout.isatty():
        os.environ.setdefault("REVELATIONS_OPEN", "1")

    command = [PYTHON, "-m", "revelations", "serve", *sys.argv[1:]]
    if os.name != "nt":
        # The server takes this process's place, so that signals reach it.
        os.execv(PYTHON, command)
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
