"""The front page of Exception!, from what really happened."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from gamehost.controller.front_page import FrontPage, award
from gamehost.controller.view import Player
from gamehost.engine.move import Move
from gamehost.engine.state import State
from gamehost.games.exception.rules.state import ExceptionState
from gamehost.storage.game_log import GameLog


def front_page(log: GameLog) -> FrontPage:
    end = cast(ExceptionState, log.state)
    players = {name: Player(name, seat) for seat, name in enumerate(end.players)}
    rounds = [
        (state, next(pitch for pitch in state.pitches if pitch.player == move.player))
        for state, move, _ in cast(Iterator[tuple[ExceptionState, Move, State]], log.story())
        if move.kind == "award"
    ]
    story, byline, report = None, "", "The debate was adjourned before any pitch had won."
    if rounds:
        last, best = max(reversed(rounds), key=lambda entry: entry[1].player == end.winner)
        story = log.card(last.table[last.picked or 0], "rule"), log.card(best.card, "exception")
        byline = f"{best.player}, chosen by {last.active}"
        report = (
            f"{best.player} made the case, and {last.active} was convinced. You had to be there."
        )
    points = Counter(end.scores())
    flips = Counter(p.player for state, _ in rounds for p in state.pitches if p.flipped)
    lucky = Counter(pitch.player for _, pitch in rounds if pitch.flipped)
    proofs = Counter(pitch.player for state, pitch in rounds if state.prove_it)
    backers = Counter(state.active for state, pitch in rounds if pitch.player == end.winner)
    others = Counter({name: count for name, count in points.items() if name != end.winner})
    awards = (
        *award("Luckiest flip", lucky, "{} won unseen", "Rule", players),
        *award("Living proof", proofs, "{} proved", "Rule", players),
        *award("Daredevil", flips, "{}", "flip", players),
        *award("Kingmaker", backers, "gave the winner {}", "Rule", players),
        *award("Runner-up", others, "{}", "Rule", players),
    )
    return FrontPage(
        masthead="The Debating Chronicle",
        headline=f"{end.winner or 'Nobody'} has the last word",
        winner=players[end.winner] if end.winner else None,
        story_title="The winning pitch" if rounds else "No comment",
        story=story,
        byline=byline,
        report=report,
        standings=tuple((players[name], count) for name, count in points.most_common()),
        awards=awards[:3],
    )
