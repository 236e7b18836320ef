"""SPICEY's front page, from what really happened."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from gamehost.controller.front_page import FrontPage, award
from gamehost.controller.view import Player
from gamehost.engine.move import Move
from gamehost.games.spicey.rules.records import APPROVAL_START, Verdict
from gamehost.games.spicey.rules.state import SpiceyState
from gamehost.storage.game_log import GameLog


def front_page(log: GameLog) -> FrontPage:
    story_so_far = cast(Iterator[tuple[SpiceyState, Move, SpiceyState]], log.story())
    players = {name: Player(name, seat) for seat, name in enumerate(log.state.players)}
    winner, defendant = log.state.winner, log.cards.defendant
    verdicts: list[tuple[int, Verdict]] = []  # each with its Incident
    approval = [APPROVAL_START]
    for before, _, after in story_so_far:
        if after.outcome and (verdict := after.outcome.verdict):
            verdicts.append((before.incident, verdict))
            approval += dict.fromkeys([verdict.approval_touched, after.outcome.approval])

    def merit(entry: tuple[int, Verdict]) -> tuple[float, bool, int]:
        votes = entry[1].votes
        return sum(votes.values()) / len(votes), entry[1].answer.speaker == winner, len(votes)

    story, byline, report = None, "", "Not one Answer came to a vote. The press has gone home."
    if voted := [entry for entry in verdicts if entry[1].votes]:
        incident, best = max(reversed(voted), key=merit)
        story = log.card(incident, "incident"), log.card(best.answer.response, "response")
        thumbs = f"{sum(best.votes.values())} of {len(best.votes)} thumbs up"
        byline = f"{best.answer.speaker}, {thumbs}"
        report = f"{best.answer.speaker} faced the press and got {thumbs}. You had to be there."

    greats = Counter(verdict.answer.speaker for _, verdict in verdicts if verdict.great)
    sads = Counter(verdict.answer.speaker for _, verdict in verdicts if not verdict.great)
    downs = Counter(name for _, v in verdicts for name, up in v.votes.items() if not up)
    ups = Counter(name for _, v in verdicts for name, up in v.votes.items() if up)
    awards = (
        *award("Silver tongue", greats, "{}", "GREAT", players),
        *award("Toughest Judge", downs, "{} down", "thumb", players),
        *award("Bravest face", sads, "{}", "SAD", players),
        *award("Softest touch", ups, "{} up", "thumb", players),
    )
    return FrontPage(
        masthead="The Daily Spin",
        headline=f"{winner} saves {defendant}" if winner else f"Nobody saves {defendant}",
        winner=players[winner] if winner else None,
        story_title="Best-voted Answer" if voted else "No comment",
        report=report,
        story=story,
        byline=byline,
        approval=tuple(approval),
        awards=awards[:3],
    )
