"""Install what the tests need, then run the linters, the type checkers and every test.

With --quick, run the linters, the type checkers and the tests that start no server or browser.
With other arguments, run only pytest, with those arguments.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from run import PROGRAMS, ROOT, set_up
from scripts.prerequisites import install_all, install_node, succeeds

# The slowest come first, since --quick runs them side by side.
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
QUICK = (("pytest", "--quiet", *PURE_TESTS), *LINTERS)
EVERYTHING = (
    *LINTERS,
    ("npx", "tsc", "--project", "benchmarks"),
    ("pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"),
)


def succeeds_among_others(command: tuple[str, ...]) -> bool:
    """Print the command's output in one piece, when it ends."""
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    print(f"$ {' '.join(command)}\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def main() -> None:
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ["PATH"], "/usr/sbin"])
    set_up("dev")

    arguments = sys.argv[1:]
    if arguments == ["--quick"]:
        install_node()
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            passed = dict(zip(QUICK, threads.map(succeeds_among_others, QUICK), strict=True))
    else:
        install_all()
        checks = [("pytest", *arguments)] if arguments else EVERYTHING
        passed = {check: succeeds(*check) for check in checks}

    if failed := [" ".join(check) for check in passed if not passed[check]]:
        sys.exit("Failed: " + "; ".join(failed))


if __name__ == "__main__":
    main()
