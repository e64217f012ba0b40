"""The process that `isolated` starts: one job on its input, one answer on its output."""

import contextlib
import os
import sys

import msgspec

from revelations.decks.jobs import Job, JobResult
from revelations.decks.limits import MAX_READER_BYTES, MAX_READER_SECONDS
from revelations.decks.notices import DeckFileError


def confine() -> None:
    """Give way to the games, and end even if the server dies before it can kill this process."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        limits = {resource.RLIMIT_AS: MAX_READER_BYTES, resource.RLIMIT_CPU: 2 * MAX_READER_SECONDS}
        for kind, limit in limits.items():
            # macOS refuses a memory limit, and any system refuses to raise a lower one.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


def main() -> None:
    confine()
    job = msgspec.msgpack.Decoder(Job).decode(sys.stdin.buffer.read())
    try:
        answer = JobResult(job.run())
    except DeckFileError as error:
        answer = JobResult(error=error.notice)
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer))


if __name__ == "__main__":
    main()
