"""The editor's file dialogs, and its reports of files that cannot be used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.base.errors import BadFile
from gamehost.base.text import Text, tr
from gamehost.decks.anydeck import DECK_SUFFIXES, LIST_SUFFIXES
from gamehost.decks.archive import SUFFIX, pack
from gamehost.decks.document import ChangedOutside
from gamehost.decks.draft import Draft
from gamehost.decks.export import export
from gamehost.decks.user_decks import file_name

FORMATS = {
    SUFFIX: Text("Deck with its pictures"),
    ".xlsx": Text("Excel workbook"),
    ".csv": Text("CSV file"),
}


def describe(error: BadFile) -> str:
    return tr("{path}: {cause}", path=error.path.name, cause=error.cause)


def attempt(show: Callable[[str], object], action: Callable[[], object]) -> None:
    """Runs the action. If a file cannot be used, `show` is given the reason."""
    try:
        action()
    except BadFile as error:
        show(describe(error))
    except ChangedOutside:
        show(tr("That deck is being changed by another program. Try again."))


def name_filter(name: Text | str, *suffixes: str) -> str:
    return f"{name} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def ask_for_file(owner: QWidget, title: str) -> Path | None:
    lists = name_filter(tr("Decks and card lists"), *DECK_SUFFIXES, *LIST_SUFFIXES)
    kinds = f"{lists};;{name_filter(tr('All files'), '')}"
    name = QFileDialog.getOpenFileName(owner, title, str(Path.home()), kinds)[0]
    return Path(name) if name else None


def share(owner: QWidget, path: Path, draft: Draft, suffix: str = SUFFIX) -> str:
    """Like `save_copy`, but returns a message."""
    target = save_copy(owner, path, draft, suffix)
    return tr("Saved {path}.", path=target) if target else ""


def save_copy(owner: QWidget, path: Path, draft: Draft, suffix: str = SUFFIX) -> Path | None:
    """Asks where to save a copy, and returns that place. Raises BadFile."""
    start = Path.home() / (file_name(draft.head.text("name") or path.stem) + suffix)
    title, kinds = tr("Save a copy"), name_filter(FORMATS[suffix], suffix)
    if not (name := QFileDialog.getSaveFileName(owner, title, str(start), kinds)[0]):
        return None
    target = Path(name)
    if target.suffix.lower() != suffix:
        target = Path(name + suffix)
        if target.exists():  # the dialog has not asked about this name
            raise BadFile(
                target, Text("it is there already. Choose it by that name to replace it.")
            )
    if suffix == SUFFIX:
        pack(draft, path.parent, target)
    else:
        export(draft.written, target)
    return target
