"""An earlier commit's server, to measure beside today's."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from benchmarks.process import ROOT, BenchmarkError

FORMER_DEPENDENCIES = ("websockets",)


def check_out(commit: str, folder: Path) -> Path | None:
    """Give a folder for PYTHONPATH, or None if git can't give that commit."""
    archive, source = folder / "baseline.zip", folder / "baseline"
    command = ["git", "archive", f"--output={archive}", f"{commit}:src"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, capture_output=True).returncode:
        return None
    shutil.unpack_archive(archive, source)

    if missing := [name for name in FORMER_DEPENDENCIES if not find_spec(name)]:
        command = [sys.executable, "-m", "pip", "install", "-q", f"--target={source}", *missing]
        if subprocess.run(command, stdout=sys.stderr).returncode:
            raise BenchmarkError(f"pip could not install {', '.join(missing)} for {commit}.")
    return source
