from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHeaderView, QTreeWidget, QTreeWidgetItem

from gamehost.base.atomic import write_whole
from gamehost.base.errors import BadFile
from gamehost.base.text import isolated, tr
from gamehost.registry.game import GAMES
from gamehost.storage.backups import delete_game
from gamehost.storage.pastgames import PastGame, past_games, wins_table
from gamehost.storage.savedgame import SavedGame
from gamehost.storage.transcript import whole_transcript
from gamehost.ui import kit
from gamehost.ui.autosaver import Autosaver
from gamehost.ui.formatting import format_time, restored_words
from gamehost.ui.sheet import Question, Sheet


def _table(name: str, headings: Sequence[str], stretched: int) -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAccessibleName(name)
    table.setHeaderLabels(headings)
    table.header().setStretchLastSection(False)
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.header().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
    return table


class PastGamesSheet(Sheet):
    """The Past games dialog: who has won most, and saved games to reopen, export or delete."""

    def __init__(self, autosaver: Autosaver, reopen: Callable[[str], None]) -> None:
        self._autosaver, self._reopen = autosaver, reopen
        self._games: list[PastGame] = []
        headings = [tr("When"), tr("Game"), tr("Players"), tr("Winner")]
        self._list = _table(tr("Games"), headings, stretched=2)
        self._wins = _table(tr("Wins"), [tr("Player"), tr("Wins"), tr("Games")], stretched=0)
        self._status = kit.label(role="hint")
        self._actions = [
            kit.button(tr("Delete…"), self._confirm_delete),
            kit.button(tr("Export…"), self._export),
            kit.button(tr("Open"), self._open, "primary"),
        ]
        body = kit.column((kit.row((self._list, 72), (self._wins, 28), gap=14), 1), self._status)
        close = kit.button(tr("Close"), self.dismiss)
        buttons = close, kit.button(tr("Restore from backups"), self._restore), *self._actions
        super().__init__(tr("Past games"), body, *buttons, width=1180, tall=True)
        self.first_focus = self._list
        self._list.itemActivated.connect(self._open)
        self._list.currentItemChanged.connect(self._show_selection)
        self._fill()

    @property
    def _chosen(self) -> PastGame:
        return self._games[max(0, self._list.currentIndex().row())]

    def _fill(self) -> None:
        self._list.clear()
        self._wins.clear()
        self._games = self._autosaver.attempt(past_games) or []
        for game in self._games:
            result = (
                (isolated(game.winner or "") or tr("Nobody"))
                if game.finished
                else tr("Not finished")
            )
            title, players = GAMES[game.game].title, ", ".join(map(isolated, game.players))
            QTreeWidgetItem(self._list, [format_time(game.played), title, players, result])
        for row in wins_table(self._games):
            QTreeWidgetItem(self._wins, list(map(str, row)))
        if first := self._list.topLevelItem(0):
            self._list.setCurrentItem(first)
        for button in self._actions:
            button.setVisible(bool(self._games))
        self._show_selection()

    def _show_selection(self) -> None:
        if not self._games:
            self._status.setText(tr("Nothing yet. Every game is saved here as you play it."))
        else:
            self._actions[-1].setText(tr("Front page") if self._chosen.finished else tr("Resume"))
            command = f"gamehost export {self._chosen.id}"
            self._status.setText(tr("On the command line: {command}", command=command))

    def _restore(self) -> None:
        if (count := self._autosaver.restore()) is not None:
            self._fill()
            self._status.setText(restored_words(count))

    def _open(self) -> None:
        self._reopen(self._chosen.id)

    def _export(self) -> None:
        game = self._chosen
        suggestion = str(Path.home() / f"{game.game}-{game.id}.jsonl")
        types = tr("Transcripts (*.jsonl)")
        name, _ = QFileDialog.getSaveFileName(self, tr("Export"), suggestion, types)
        if name and (saved := self._autosaver.attempt(partial(SavedGame.load, game_id=game.id))):
            try:
                write_whole(Path(name), whole_transcript(saved.log).encode())
            except BadFile as error:
                self._status.setText(str(error))
            else:
                self._status.setText(tr("Exported as {path}", path=name))

    def _confirm_delete(self) -> None:
        title, played = GAMES[self._chosen.game].title, format_time(self._chosen.played)
        text = tr("{game}, {when}. This cannot be undone.", game=title, when=played)
        no, yes = tr("Keep it"), tr("Delete it")
        Question(tr("Delete this game?"), text, no, yes, self._delete).open_over(self)

    def _delete(self) -> None:
        self._autosaver.attempt(partial(delete_game, game_id=self._chosen.id))
        self._fill()
