"""The editor's dealings with files elsewhere on the computer."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.base.errors import BadFile
from gamehost.decks.anydeck import DECK_SUFFIXES
from gamehost.decks.archive import SUFFIX, pack
from gamehost.decks.draft import Draft
from gamehost.decks.export import export
from gamehost.decks.importing.sources import LIST_SUFFIXES
from gamehost.decks.user_decks import file_name

FORMS = {
    SUFFIX: "Deck with its pictures",
    ".xlsx": "Excel workbook",
    ".csv": "CSV file",
}


def trouble_with(error: BadFile) -> str:
    return f"{error.path.name}: {error.cause}"


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def ask_for_file(owner: QWidget, title: str) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in (*DECK_SUFFIXES, *LIST_SUFFIXES))
    kinds = f"Decks and card lists ({patterns});;All files (*)"
    name = QFileDialog.getOpenFileName(owner, title, str(Path.home()), kinds)[0]
    return Path(name) if name else None


def share(owner: QWidget, path: Path, draft: Draft, suffix: str = SUFFIX) -> str:
    """Asks where to save a copy, and says what came of it."""
    start = Path.home() / (file_name(draft.head.text("name") or path.stem) + suffix)
    kinds = f"{FORMS[suffix]} (*{suffix})"
    if not (name := QFileDialog.getSaveFileName(owner, "Save a copy", str(start), kinds)[0]):
        return ""
    target = Path(name)
    if target.suffix.lower() != suffix:
        target = Path(name + suffix)
        if target.exists():  # the dialog has not asked about this name
            return f"{target.name} is there already. Choose it by that name to replace it."
    try:
        if suffix == SUFFIX:
            pack(draft, path.parent, target)
        else:
            export(draft.written, target)
    except BadFile as error:
        return trouble_with(error)
    return f"Saved {target}."
