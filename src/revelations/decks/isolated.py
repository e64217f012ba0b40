"""Reading and exporting in a child process, so that no file can pause or exhaust the server."""

import asyncio
import contextlib
import logging
import os
import sys
import tempfile

import msgspec

from revelations.decks.checks import CheckedDeck
from revelations.decks.entry import Entry
from revelations.decks.importing.choices import NO_CHOICES, Choices
from revelations.decks.jobs import ExportJob, Job, JobResult, PreviewJob, ReadJob
from revelations.decks.limits import MAX_READER_SECONDS
from revelations.decks.notices import DeckFileError

# -P keeps the server's working folder out of the child's import path.
COMMAND = (sys.executable, "-P", "-m", "revelations.decks.worker")

log = logging.getLogger(__name__)
# A server logs why a worker died. On the command line, the error's one line is enough.
log.addHandler(logging.NullHandler())


async def read_isolated(data: bytes, name: str = "", choices: Choices = NO_CHOICES) -> CheckedDeck:
    """As `read_deck`. Each call starts a process, so the caller bounds how many run at once."""
    content = await _run(ReadJob(data, _encodable(name), choices))
    return msgspec.msgpack.decode(content, type=CheckedDeck)


async def preview_isolated(data: bytes, name: str, choices: Choices, lang: str) -> bytes:
    """As `preview_of`."""
    return await _run(PreviewJob(data, _encodable(name), choices, _encodable(lang)))


async def export_isolated(
    format: str, entries: list[Entry], title: str, lang: str, separator: str
) -> bytes:
    """Checks the entries too."""
    job = ExportJob(format, entries, title, _encodable(lang), separator)
    if format != "xlsx":
        return await _run(job)

    # openpyxl writes each sheet to a temporary file, which a killed worker would leave behind.
    with tempfile.TemporaryDirectory(prefix="revelations-") as folder:
        return await _run(job, environment=os.environ | {"TMPDIR": folder})


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


async def _run(job: Job, environment: dict[str, str] | None = None) -> bytes:
    request, pipe = msgspec.msgpack.encode(job), asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        *COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, env=environment
    )
    try:
        async with asyncio.timeout(MAX_READER_SECONDS):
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

    answer = msgspec.msgpack.decode(output, type=JobResult)
    if answer.error:
        raise DeckFileError.of(answer.error)
    return answer.content
