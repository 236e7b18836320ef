"""Sets Gamehost up in .venv, then runs it. It needs nothing but Python 3.11 or newer.

python run.py               open the app
python run.py test [ARGS]   ruff, mypy, import-linter and pytest; with ARGS, only pytest ARGS
python run.py bench [NAME]  the benchmarks
python run.py package       build the app for this system into dist/
python run.py smoke [CMD]   try the built app, or the `gamehost` that CMD runs
python run.py ARGS          anything else goes to `gamehost`

On Debian, `test`, `package` and `smoke` take --windows, and then use Windows Python under Wine.
"""

import sys

# First, as an old Python fails on what follows. Nor may this file use newer syntax than 3.6 has.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Gamehost needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Install one "
        "from https://www.python.org/downloads/, then run this again in a new terminal."
    )

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from gamehost.base import system

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "constraints.txt"
NGINX = VENV / "nginx" / "usr" / "sbin" / "nginx"
OPTIONAL = ["listen", "voice"]  # extras that some systems have no build of
WORKERS = (os.cpu_count() or 1) + 2  # as many tests wait for a browser or a sound
ALL_TESTS = ["-q", "-n", str(WORKERS), "--dist", "worksteal"]
# What the tests and benchmarks run on Linux, and the Debian package of each.
TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
    "xrandr": "x11-xserver-utils",
    "openbox": "openbox",
    "weston": "weston",
    "dbus-daemon": "dbus-daemon",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "pdftotext": "poppler-utils",
    "/usr/sbin/cupsd": "cups-daemon",
    "/usr/sbin/lpadmin": "cups-client",
    "/usr/sbin/ippeveprinter": "cups-ipp-utils",
    "/usr/lib/cups/filter/pdftopdf": "cups-filters-core-drivers",
    "chromium-headless-shell": "chromium-headless-shell",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "desktop-file-validate": "desktop-file-utils",
    "update-mime-database": "shared-mime-info",
    "objdump": "binutils",
    "dpkg-shlibdeps": "dpkg-dev",
    "makensis": "nsis",
    "openssl": "openssl",
    "ffmpeg": "ffmpeg",
}
BUILD_PROGRAMS = {
    "Xvfb": "xvfb",
    "espeak-ng": "espeak-ng",
    "objdump": "binutils",
    "dpkg-shlibdeps": "dpkg-dev",
    "xz": "xz-utils",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
}
WINE_PROGRAMS = {
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "mmdebstrap": "mmdebstrap",
    "bwrap": "bubblewrap",
    "makensis": "nsis",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
}
# Qt's optional plugins use these, so the .deb's dependencies cannot be worked out without them.
BUILD_LIBRARIES = {
    "libcups.so.2": "libcups2",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
}
if sys.base_prefix == "/usr":  # Debian's own Python leaves its library to another package
    LIBPYTHON = f"libpython3.{sys.version_info.minor}"
    BUILD_LIBRARIES[f"{LIBPYTHON}.so.1.0"] = LIBPYTHON
TEST_LIBRARIES = {
    "libatomic.so.1": "libatomic1",  # for Playwright's driver
    "libpcre2-8.so.0": "libpcre2-8-0",  # for nginx
}
TEST_DATA = {
    "/usr/share/fonts/truetype/dejavu": "fonts-dejavu-core",
    "/usr/share/fonts/opentype/noto": "fonts-noto-cjk",
    "/usr/share/pocketsphinx/test": "pocketsphinx-testdata",
    "/usr/share/asterisk/sounds/en_US_f_Allison": "asterisk-core-sounds-en-g722",
    "/usr/share/asterisk/sounds/es_MX_f_Allison": "asterisk-core-sounds-es-g722",
    "/usr/share/asterisk/sounds/fr_CA_f_June": "asterisk-core-sounds-fr-g722",
    "/usr/share/scratch/Media/Sounds": "scratch",  # for its recordings of laughter
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, quiet: bool = False) -> None:
    """Ends this script if the command fails. `quiet` keeps stdout for `gamehost` alone."""
    status = subprocess.call(command, cwd=ROOT, stdout=sys.stderr if quiet else None)
    if status:
        say(f"Stopped, because this failed: {' '.join(map(str, command))}")
        sys.exit(status)


def missing_system_packages(extras: list[str]) -> list[str]:
    missing = system.missing_packages(system.QT | system.WINDOW | system.SOUND | system.VOICE)
    if sys.platform != "linux":
        return missing
    if (
        not PYTHON.exists()
        and subprocess.run(
            [sys.executable, "-c", "import ensurepip"], capture_output=True
        ).returncode
    ):
        missing.append("python3-venv")
    programs: dict[str, str] = {}
    if "dev" in extras:
        programs |= TEST_PROGRAMS
        missing += system.missing_packages(TEST_LIBRARIES)
        if shutil.which("apt-get"):
            missing += [package for path, package in TEST_DATA.items() if not os.path.isdir(path)]
    if "package" in extras:
        programs |= BUILD_PROGRAMS
        missing += system.missing_packages(BUILD_LIBRARIES)
    if "wine" in extras:
        programs |= WINE_PROGRAMS
    missing += [package for name, package in programs.items() if not shutil.which(name)]
    return list(dict.fromkeys(missing))


def install_system_packages(packages: list[str]) -> None:
    if not packages:
        return
    say(f"These system packages are missing: {' '.join(packages)}")
    root = sys.platform == "linux" and os.geteuid() == 0
    can_ask = sys.stdin is not None and sys.stdin.isatty() and shutil.which("sudo")
    if not shutil.which("apt-get") or not (root or (can_ask and agreed("Install them with sudo?"))):
        say(system.install_advice(packages))
        return
    apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"], stdout=sys.stderr)  # one dead source need not stop the rest
    call(*apt, "install", "-y", "--no-install-recommends", *packages, quiet=True)


def agreed(question: str) -> bool:
    say(f"{question} [Y/n]")
    return input().strip().lower() in ("", "y", "yes")


def pip_install(extras: list[str], *options: str) -> "list[str | Path]":
    project = f".[{','.join(extras)}]" if extras else "."
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", *options]
    return [PYTHON, *pip, "--constraint", PINS, "--editable", project]


def set_up(extras: list[str]) -> None:
    install_system_packages(missing_system_packages(extras))
    recipe = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + os.fsencode(ROOT)
    digest, stamp = hashlib.sha256(recipe).hexdigest(), VENV / "gamehost-set-up"
    done = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if {digest, *extras} <= set(done):
        return
    say("Setting up Gamehost. The first time takes a few minutes.")
    if not done:
        call(sys.executable, "-m", "venv", VENV, quiet=True)
    earlier = [extra for extra in done[1:] if extra.removeprefix("tried-") not in OPTIONAL]
    extras = sorted({*extras, *earlier})
    call(*pip_install(extras), quiet=True)
    stamp.write_text(" ".join([digest, *extras]))


def add_optional_extras() -> None:
    """Each is tried once for these pins, so that a system without it still starts promptly."""
    stamp = VENV / "gamehost-set-up"
    for extra in OPTIONAL:
        if {extra, f"tried-{extra}"} & set(stamp.read_text().split()):
            continue
        command = pip_install([extra], "--only-binary=:all:")  # never a compiler
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
            say(f"Gamehost will do without its `{extra}` extra. To try again, delete {stamp}")
        stamp.write_text(f"{stamp.read_text()} tried-{extra}")


def find_nginx() -> "str | None":
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or shutil.which(NGINX)


def unpack_nginx() -> None:
    """Into .venv, for the tests. Installing its package would start a web server on port 80."""
    if sys.platform != "linux" or find_nginx():
        return
    if not shutil.which("apt-get"):
        say(system.install_advice(["nginx"]))
        return
    with tempfile.TemporaryDirectory() as folder:
        download = ["apt-get", "-qq", "download", "nginx"]
        if subprocess.call(download, cwd=folder, stdout=sys.stderr) and os.geteuid() == 0:
            subprocess.call(["apt-get", "-qq", "update"], stdout=sys.stderr)  # its lists were stale
            subprocess.call(download, cwd=folder, stdout=sys.stderr)
        for package in Path(folder).glob("*.deb"):
            call("dpkg-deb", "--extract", package, VENV / "nginx", quiet=True)
    if not find_nginx():
        say("nginx could not be fetched, so its tests will fail. Try `sudo apt-get update` first.")


def test(arguments: list[str]) -> None:
    set_up(["dev", *OPTIONAL])
    unpack_nginx()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process that a test starts is slow
    if not arguments:
        call(PYTHON, "-m", "ruff", "check", ".")
        call(PYTHON, "-m", "ruff", "format", "--check", ".")
        call(PYTHON, "-m", "mypy")
        call(PYTHON.with_name("lint-imports"), "--no-cache")
    call(PYTHON, "-m", "pytest", *(arguments or ALL_TESTS))


def under_wine(command: str, arguments: list[str]) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        sys.exit("--windows needs Debian or its kin. On Windows itself, leave it out.")
    set_up(["wine"])
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24 -noreset")
    wine = (*screen, PYTHON, ROOT / "packaging" / "wine.py")
    if command == "test":
        call(*wine, "-m", "pytest", *(arguments or ALL_TESTS))
    elif command == "package":
        call(*screen, PYTHON, ROOT / "packaging" / "package.py", "--windows")
    else:
        call(*wine, "-m", "tests.packaging.smoke", *arguments)


def gamehost(arguments: list[str]) -> int:
    set_up([])
    add_optional_extras()
    if arguments or system.platform_plugin() is not None:
        return subprocess.call([PYTHON, "-m", "gamehost", *arguments])
    say("There is no display here, so bots will record a game instead.")
    folder = Path(tempfile.mkdtemp(prefix="gamehost-demo-"))
    with (folder / "transcript.jsonl").open("w") as transcript:
        demo: list[str | Path] = [PYTHON, "-m", "gamehost", "demo", "--fast", "--record", folder]
        status = subprocess.call(demo, stdout=transcript)
    if not status:
        print(f"Its screens, speech and transcript are in {folder}")
    return status


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    if command in ("test", "package", "smoke") and arguments[1:2] == ["--windows"]:
        under_wine(command, arguments[2:])
    elif command == "test":
        test(arguments[1:])
    elif command == "bench":
        set_up(["dev", "package", *OPTIONAL])
        call(PYTHON, "-m", "tests.benchmarks", *arguments[1:])
    elif command == "package":
        set_up(["package", *OPTIONAL])
        call(PYTHON, ROOT / "packaging" / "package.py")
    elif command == "smoke":
        set_up(["package", *OPTIONAL])
        call(PYTHON, "-m", "tests.packaging.smoke", *arguments[1:])
    else:
        return gamehost(arguments)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
