"""The front page of Exception!, from what really happened."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from gamehost.base.text import tr, tr_plural
from gamehost.controller.front_page import Award, FrontPage, PlayerOf, best
from gamehost.engine.move import Move
from gamehost.engine.state import State
from gamehost.games.exception.rules import moves
from gamehost.games.exception.rules.state import ExceptionState, Pitch
from gamehost.storage.game_log import GameLog

Round = tuple[ExceptionState, Pitch]  # as it ended, and its winning pitch


def front_page(log: GameLog, player_of: PlayerOf) -> FrontPage:
    end = log.state
    rounds = [
        (state, next(pitch for pitch in state.pitches if pitch.player == state.id_of(move.player)))
        for state, move, _ in cast(Iterator[tuple[ExceptionState, Move, State]], log.transitions())
        if isinstance(move, moves.Award)
    ]
    story, byline, report = None, "", tr("The debate was adjourned before any pitch had won.")
    if rounds:
        last, top = max(reversed(rounds), key=lambda entry: entry[1].player == end.winner)
        story = log.card(last.table[last.picked or 0], "rule"), log.card(top.card, "exception")
        name, judge = end.names_of([top.player, last.active])
        byline = tr("{name}, chosen by {judge}", name=name, judge=judge)
        report = tr(
            "{name} made the case, and {judge} was convinced. You had to be there.",
            name=name,
            judge=judge,
        )
    return FrontPage(
        masthead=tr("The Debating Chronicle"),
        headline=tr("{name} has the last word", name=end.name(end.winner))
        if end.winner
        else tr("Nobody has the last word"),
        winner=player_of(end.winner) if end.winner else None,
        story_title=tr("The winning pitch") if rounds else tr("No comment"),
        story=story,
        byline=byline,
        report=report,
        chart_title=tr("Rules won"),
        standings=tuple((player_of(p), count) for p, count in Counter(end.scores()).most_common()),
        awards=tuple(_awards(rounds, end, player_of))[:3],
    )


def _awards(rounds: list[Round], end: State, player: PlayerOf) -> Iterator[Award]:
    for who, n in best(pitch.player for _, pitch in rounds if pitch.flipped):
        reason = tr_plural("{count} Rule won unseen", "{count} Rules won unseen", n)
        yield Award(tr("Luckiest flip"), player(who), reason)
    for who, n in best(pitch.player for state, pitch in rounds if state.prove_it):
        reason = tr_plural("{count} Rule proved", "{count} Rules proved", n)
        yield Award(tr("Living proof"), player(who), reason)
    for who, n in best(p.player for state, _ in rounds for p in state.pitches if p.flipped):
        yield Award(tr("Daredevil"), player(who), tr_plural("{count} flip", "{count} flips", n))
    for who, n in best(state.active for state, pitch in rounds if pitch.player == end.winner):
        reason = tr_plural("gave the winner {count} Rule", "gave the winner {count} Rules", n)
        yield Award(tr("Kingmaker"), player(who), reason)
    for who, n in best(who for who in Counter(end.scores()).elements() if who != end.winner):
        yield Award(tr("Runner-up"), player(who), tr_plural("{count} Rule", "{count} Rules", n))
