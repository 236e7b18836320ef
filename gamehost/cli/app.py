"""`gamehost`, `gamehost open` and `gamehost doctor`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from gamehost.app.qt_start import CannotStart, start_qt
from gamehost.base.garbage import collect_only_when_asked, collector_paused
from gamehost.base.text import ENGLISH, in_language, unmarked
from gamehost.cli.commands import Commands
from gamehost.cli.language import add_language

if TYPE_CHECKING:
    from gamehost.phones.public_address import PublicAddress
    from gamehost.ui.window import Window


def add_commands(commands: Commands) -> None:
    command = commands.add_parser("open", help="open a transcript or a deck in the app")
    command.add_argument(
        "file", type=Path, nargs="?", help="with --phones or --language it can be left out"
    )
    add_language(command, "for this run; otherwise the host’s choice, or the system’s")
    # With no terminal to read, what is wrong with the file is told in the window.
    command.add_argument("--from-desktop", action="store_true", help=argparse.SUPPRESS)
    command.add_argument("--phones", action="store_true", help="let phones join, and say where")
    command.add_argument("--bind", metavar="ADDRESS", help="listen on this address, not the best")
    command.add_argument("--port", type=int, metavar="N", help="the first to try; 0 for any")
    command.add_argument(
        "--public-url", metavar="URL", help="the https:// address of your own tunnel or proxy"
    )
    command.add_argument("--proxy", metavar="ADDRESS", help="that proxy’s, if it is not loopback")
    command.set_defaults(run=_open)

    command = commands.add_parser("doctor", help="say what works here, and how to mend the rest")
    command.set_defaults(run=_doctor)


def open_app(args: argparse.Namespace) -> int:
    return _launch(None, lambda window: None)


def _open(args: argparse.Namespace) -> int:
    from gamehost.storage.opening import OpenedGame, read_for_opening

    _check_phone_flags(args)
    public = _public_address(args)
    if args.file is None and not args.phones and not args.language:
        raise CannotStart("open needs a FILE, --phones or --language.")
    if args.file and args.from_desktop:
        return _launch(args.file, lambda window: window.open_file(args.file), args.language)
    opened = read_for_opening(args.file) if args.file else None
    for warning in opened.warnings if isinstance(opened, OpenedGame) else ():
        print(f"{args.file}: {unmarked(warning)}", file=sys.stderr)

    def show(window: "Window") -> None:
        if opened is not None:
            window.show_opened(opened)

    def with_phones(window: "Window") -> None:
        from gamehost.phones.listener import CannotListen

        hub = window.session.phones.hub
        try:
            url = hub.turn_on(args.bind or "", args.port, public)
        except CannotListen as error:
            with in_language(ENGLISH):
                raise CannotStart(str(error)) from None
        show(window)
        print(f"Phones join at {url}", flush=True)
        if public:
            print(f"Your proxy forwards to http://{hub.bridge.ip}:{hub.bridge.port}", flush=True)

    return _launch(args.file, with_phones if args.phones else show, args.language, args.phones)


def _check_phone_flags(args: argparse.Namespace) -> None:
    if not args.phones and (args.bind, args.port) != (None, None):
        raise CannotStart("--bind and --port go with --phones.")
    if not 0 <= (args.port or 0) < 65536:
        raise CannotStart("--port takes a number from 0 to 65535.")
    if args.bind is not None:
        from ipaddress import IPv4Address

        try:
            IPv4Address(args.bind)
        except ValueError:
            raise CannotStart("--bind takes an IPv4 address, such as 192.168.1.20.") from None


def _public_address(args: argparse.Namespace) -> "PublicAddress | None":
    if args.public_url is None:
        if args.proxy is not None:
            raise CannotStart("--proxy goes with --public-url.")
        return None
    if not args.phones:
        raise CannotStart("--public-url goes with --phones.")
    from gamehost.phones.public_address import BadAddress, PublicAddress

    try:
        return PublicAddress.read(args.public_url, args.proxy or "")
    except BadAddress as error:
        raise CannotStart(str(error)) from None


def _launch(
    file: Path | None,
    show: Callable[["Window"], None],
    language: str | None = None,
    apart: bool = False,
) -> int:
    """Opens the window, or passes the file to a copy that is running, unless `apart`."""
    collect_only_when_asked()
    with collector_paused():
        start_qt("required")
        from gamehost.app.single_instance import SingleInstance

        single_instance = SingleInstance()
        if not apart and single_instance.pass_on(file, language=language):
            print("gamehost: it is already running, so that window is used.", file=sys.stderr)
            return 0
        from gamehost.app.main import open_window, run

        window = open_window(language)
        single_instance.language_wanted.connect(window.change_language)
        single_instance.receive(window, window.open_file)
        show(window)
    return run(window)


def _doctor(args: argparse.Namespace) -> int:
    on_screen = start_qt("optional")
    from gamehost.ui.doctor import examine

    findings = examine(on_screen)
    for finding in findings:
        print(f"{'ok' if finding.ok else 'PROBLEM':8}{finding.part}: {finding.state}")
        if finding.cure:
            print(f"{'':8}{finding.cure}")
    return 0 if all(finding.ok for finding in findings) else 1
