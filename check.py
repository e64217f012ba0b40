"""Install what the checks need, then run the linters, the type checkers and the tests.

With no argument, leave out the tests that are marked slow. With --all, run those too.
With --quick, run the linters, the type checkers and the tests that start no server or browser.
With other arguments, run only pytest, with those arguments.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from run import PROGRAMS, ROOT, set_up
from scripts.prerequisites import install_all, install_for_most_tests, install_node, succeeds

# The slowest come first, since they run side by side.
LINTERS = (
    ("mypy",),
    ("npx", "tsc", "--project", "."),
    ("npx", "biome", "ci", "--error-on-warnings"),
    ("node", "scripts/compatibility/check.js"),
    ("lint-imports",),
    ("ruff", "check"),
    ("ruff", "format", "--check"),
)
PURE_TESTS = ("tests/rules", "tests/room", "tests/web", "tests/test_lock.py")
PYTEST = ("pytest", "--quiet", "--maxprocesses=4", "--dist=worksteal")
CORES = os.cpu_count() or 1
# Most tests spend a while waiting, so there is time for one more worker. The slow ones don't.
MOST_TESTS = (*PYTEST, f"--numprocesses={CORES + 1}", "-m", "not slow")
SLOW_TESTS = (*PYTEST, f"--numprocesses={CORES}", "-m", "slow")

Command = tuple[str, ...]


def succeeds_among_others(command: Command) -> bool:
    """Print the command's output in one piece, when it ends."""
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    print(f"$ {' '.join(command)}\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def failures_side_by_side(*commands: Command) -> list[Command]:
    with ThreadPoolExecutor(CORES) as threads:
        results = threads.map(succeeds_among_others, commands)
        return [command for command, passed in zip(commands, results, strict=True) if not passed]


def failures(command: Command) -> list[Command]:
    return [] if succeeds(*command) else [command]


def main() -> None:
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ["PATH"], "/usr/sbin"])
    set_up("dev")

    arguments = sys.argv[1:]
    if arguments == ["--quick"]:
        install_node()
        failed = failures_side_by_side(("pytest", "--quiet", *PURE_TESTS), *LINTERS)
    elif not arguments:
        install_for_most_tests()
        failed = failures_side_by_side(*LINTERS)
        failed += failures(MOST_TESTS)
    elif arguments == ["--all"]:
        install_all()
        failed = failures_side_by_side(*LINTERS, ("npx", "tsc", "--project", "benchmarks"))
        failed += failures(MOST_TESTS) + failures(SLOW_TESTS)
    else:
        install_all()
        failed = failures(("pytest", *arguments))

    if failed:
        sys.exit("Failed: " + "; ".join(" ".join(command) for command in failed))


if __name__ == "__main__":
    main()
