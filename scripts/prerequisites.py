"""Installing the programs that the checks run. This uses the standard library only."""

import os
import platform
import shutil
import subprocess
import sys

from run import PYTHON, ROOT

OLDEST_NODE = 18

# Each program, with its package on Debian and Ubuntu.
NODE = {"node": "nodejs", "npm": "npm"}
PROGRAMS = {
    "git": "git",
    "nginx": "nginx",
    "openssl": "openssl",
    "pdftotext": "poppler-utils",
    "redis-server": "redis-server",
}
# apt starts these as it installs them, and again at every boot. The tests start their own.
SERVICES = ("nginx", "redis-server")
FONTS = {
    "P052": "fonts-urw-base35",
    "Noto Sans": "fonts-noto-core",
    "Noto Color Emoji": "fonts-noto-color-emoji",
}
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def install_all() -> None:
    install_node()
    install_programs(PROGRAMS)
    install_chromium()
    install_fonts()
    if not succeeds(PYTHON, "-c", "from benchmarks.peer_packages import install; install()"):
        sys.exit("npm could not install the benchmark's peers.")


def install_node() -> None:
    install_programs(NODE)
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"The checks need Node {OLDEST_NODE} or later, and this is {version}.")

    lock, stamp = (ROOT / "package-lock.json").read_bytes(), ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        if not succeeds("npm", "ci", "--loglevel=error"):
            sys.exit("npm could not install the client's tools.")
        stamp.write_bytes(lock)


def install_programs(packages: dict[str, str]) -> None:
    missing = [program for program in packages if not shutil.which(program)]
    if not missing:
        return

    apt_install(*(packages[program] for program in missing))
    # A service that was here before is someone's own, and is left alone.
    for service in SERVICES:
        if service in missing and shutil.which(service):
            succeeds_as_root("service", service, "stop")
            succeeds_as_root("update-rc.d", service, "disable")

    if missing := [program for program in missing if not shutil.which(program)]:
        sys.exit(f"The checks need these programs, and could not install them: {' '.join(missing)}")


def install_chromium() -> None:
    if os.environ.get("CHROMIUM") or any(map(shutil.which, CHROMIUMS)):
        return
    if not install_browser("chromium", package="chromium"):
        sys.exit("The tests need Chromium, and could not install it. CHROMIUM can give its path.")


def install_browser(name: str, package: str) -> bool:
    # Ubuntu has browsers only as snaps, which can't read the tests' temporary folders.
    if not is_ubuntu() and apt_install(package):
        return True
    libraries = ["--with-deps"] if shutil.which("apt-get") else []
    return succeeds(PYTHON, "-m", "playwright", "install", *libraries, name)


def install_fonts() -> None:
    """The layout tests measure text, so they need the same fonts everywhere."""

    def missing() -> list[str]:
        listed = shutil.which("fc-list") and subprocess.check_output(["fc-list", ":", "family"])
        return [font for font in FONTS if font.encode() not in (listed or b"").splitlines()]

    if missing():
        apt_install("fontconfig", *(FONTS[font] for font in missing()))
    if missing():
        sys.exit(f"The tests need these fonts, and could not install them: {', '.join(missing())}")


def is_ubuntu() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "ubuntu"
    except OSError:
        return False


def apt_install(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False

    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds_as_root(*apt, "update")
    return succeeds_as_root(*apt, "install", "--yes", "--no-install-recommends", *packages)


def succeeds_as_root(*command: str) -> bool:
    if os.geteuid() == 0:
        return succeeds(*command)
    return bool(shutil.which("sudo")) and succeeds("sudo", *command)


def succeeds(*command: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=ROOT) == 0
