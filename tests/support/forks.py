"""The command line, in a fork of a process that has imported it. That saves a second a start."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from subprocess import CompletedProcess

import revelations.cli

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.preloaded"])
# An exit code can be read only once, and starting a process reads those of all the others.
_READING = threading.Lock()


class Fork:
    """It starts at once, and has as much of `Popen` as the tests use."""

    def __init__(self, arguments, tuning, folder, environment, stdout, stderr):
        """`tuning` is Python code that runs first. The two outputs are file descriptors."""
        outputs = [Connection(os.dup(one), readable=False) for one in (stdout, stderr)]
        what = (arguments, tuning, folder, environment, outputs)
        self._process = _FORKS.Process(target=_main, args=what, daemon=True)
        with _READING:
            self._process.start()
        self.pid = self._process.pid
        for output in outputs:
            output.close()

    def poll(self):
        with _READING:
            return self._process.exitcode

    def wait(self, timeout):
        wait([self._process.sentinel], timeout)

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


def run_fork(arguments, tuning, folder, environment, timeout):
    """As `subprocess.run`. Pipes take the output, since a full disk would refuse it to a file."""
    pipes = [os.pipe() for _ in ("stdout", "stderr")]
    fork = Fork(arguments, tuning, folder, environment, *(end for _, end in pipes))
    for _, end in pipes:
        os.close(end)

    with ThreadPoolExecutor() as threads:
        outputs = threads.map(_read_all, [start for start, _ in pipes])
        fork.wait(timeout)
        code = fork.poll()
        fork.send_signal(signal.SIGKILL)
        assert code is not None, "The command never ended."
        return CompletedProcess(arguments, code, *outputs)


def _read_all(descriptor):
    with os.fdopen(descriptor) as pipe:
        return pipe.read()


def _main(arguments, tuning, folder, environment, outputs):
    for number, output in enumerate(outputs, 1):
        os.dup2(output.fileno(), number)
        output.close()
    # The old streams remember what kind of file they were.
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    # It still ends with the tests, but may now start processes of its own.
    multiprocessing.current_process().daemon = False
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)

    exec(tuning, {"revelations": revelations})
    revelations.cli.main(arguments, prog_name="revelations")
