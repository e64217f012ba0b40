"""Disks that a test can fill to the last byte."""

import errno
import resource
import shutil
import subprocess
import warnings
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from revelations.store.sqlite.locks import QuickFileLock
from tests.support.processes import PATIENCE, REVELATIONS

_UNSHARE = ("unshare", "--user", "--map-root-user", "--mount")
_MOUNT = 'mount -t tmpfs -o size=96m tmpfs "$0" && echo mounted && read end'

_LIMITED = """
import os, resource, sys

def allow(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

def notice_freed_space(event, arguments):
    if event == "os.remove" and os.path.exists(filler):
        allow(os.stat(arguments[0]).st_size)

filler = {filler!r}
sys.addaudithook(notice_freed_space)
if os.path.exists(filler):
    allow(0)
"""


class Disk:
    def __init__(self, folder, seen_at, **how):
        self.store = folder / "store.sqlite"
        self.how = how
        """The `command` or the `tuning` that puts the command line on this disk."""
        self._folder = seen_at
        self._filler = seen_at / "filler"

    def clear(self, server):
        self._filler.unlink()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    def reserve(self):
        with self._between_writes():
            return (self._folder / "store.sqlite-reserve").stat().st_size

    def holds(self, text):
        # The reserve holds only zeros, and is gone for an instant at each write that fails.
        files = (file for file in self._folder.glob("store*") if file.suffix != ".sqlite-reserve")
        return any(text.encode() in file.read_bytes() for file in files)

    @contextmanager
    def _between_writes(self):
        """A write that fails frees the reserve for an instant, even a health check's."""
        lock = QuickFileLock(self._folder / "store.sqlite-write-lock", PATIENCE)
        with closing(lock), lock:
            yield


class MountedDisk(Disk):
    """A small tmpfs, in a mount namespace of its own."""

    def fill(self, server=None):
        with (
            self._between_writes(),
            self._filler.open("ab", buffering=0) as filler,
            pytest.raises(OSError) as failure,
        ):
            while True:
                filler.write(bytes(65_536))
        assert failure.value.errno == errno.ENOSPC


class LimitedDisk(Disk):
    """It needs no right to mount. Once full, no file can be written until another is removed."""

    def fill(self, server=None):
        self._filler.touch()
        if server:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))


@contextmanager
def mounted(folder):
    command = [*_UNSHARE, "sh", "-c", _MOUNT, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = ("nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials")
        seen_at = Path(f"/proc/{holder.pid}/root{folder}")
        yield MountedDisk(folder, seen_at, command=(*enter, *REVELATIONS))


@contextmanager
def limited(folder):
    yield LimitedDisk(folder, folder, tuning=_LIMITED.format(filler=str(folder / "filler")))


def _may_mount():
    trial = [*_UNSHARE, "mount", "-t", "tmpfs", "tmpfs", Path(__file__).parent]
    has_tools = shutil.which("unshare") and shutil.which("nsenter")
    return has_tools and subprocess.run(trial, capture_output=True).returncode == 0


DISKS = [limited, mounted]
if not _may_mount():
    warnings.warn("No user namespace here: a full disk is only simulated.", stacklevel=1)
    DISKS = [limited]
