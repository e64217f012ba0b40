"""Reading an upload in a child process, so that no file can pause or exhaust the server."""

import asyncio
import contextlib
import logging
import sys

import msgspec

from revelations.decks.checks import Reading
from revelations.decks.importing.reader import check_size
from revelations.decks.limits import MAX_READER_SECONDS
from revelations.decks.notices import DeckFileError
from revelations.decks.worker import Answer, Request

# -P keeps the server's working folder out of the child's import path.
COMMAND = (sys.executable, "-P", "-m", "revelations.decks.worker")

log = logging.getLogger(__name__)


async def read_isolated(
    data: bytes, name: str = "", *, seconds: float = MAX_READER_SECONDS
) -> Reading:
    """As `read_deck`. Each call starts a process, so the caller bounds how many run at once."""
    check_size(data)
    request = msgspec.msgpack.encode(Request(data, name.encode(errors="replace").decode()))

    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(*COMMAND, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        async with asyncio.timeout(seconds):
            output, complaint = await child.communicate(request)
    except TimeoutError:
        raise DeckFileError("too_slow") from None
    finally:
        if child.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                child.kill()
            # Draining the pipes lets them close; waiting alone would hang on a full one.
            await child.communicate()

    if child.returncode != 0:
        reason = complaint[-2000:].decode(errors="replace")
        log.error("The deck reader exited with %s: %s", child.returncode, reason)
        raise DeckFileError("reader_failed")

    answer = msgspec.msgpack.decode(output, type=Answer)
    if error := answer.error:
        raise DeckFileError(error.code, error.row, error.sheet, **error.values)
    return Reading(answer.entries, answer.notices)
