"""SPICEY's front page, from what really happened."""

from collections.abc import Iterator
from typing import cast

from gamehost.base.text import tr, tr_plural
from gamehost.controller.front_page import Award, FrontPage, PlayerOf, best
from gamehost.engine.move import Move
from gamehost.games.spicey.rules.records import APPROVAL_START, Verdict
from gamehost.games.spicey.rules.state import SpiceyState
from gamehost.storage.game_log import GameLog


def front_page(log: GameLog, player_of: PlayerOf) -> FrontPage:
    winner, defendant = log.state.winner, log.cards.defendant_name
    verdicts: list[tuple[int, Verdict]] = []  # each with its Incident
    approval = [APPROVAL_START]
    for before, _, after in cast(
        Iterator[tuple[SpiceyState, Move, SpiceyState]], log.transitions()
    ):
        if after.outcome and (verdict := after.outcome.verdict):
            verdicts.append((before.incident, verdict))
            approval += dict.fromkeys([verdict.approval_touched, after.outcome.approval])

    def merit(entry: tuple[int, Verdict]) -> tuple[float, bool, int]:
        verdict = entry[1]
        return verdict.ups / verdict.voters, verdict.answer.speaker == winner, verdict.voters

    story, byline, report = None, "", tr("Not one Answer came to a vote. The press has gone home.")
    if voted := [entry for entry in verdicts if entry[1].voters]:
        incident, top = max(reversed(voted), key=merit)
        story = log.card(incident, "incident"), log.card(top.answer.response, "response")
        name = log.state.name(top.answer.speaker)
        up, count = top.ups, top.voters
        byline = tr("{name}, {up} of {count} thumbs up", name=name, up=up, count=count)
        report = tr(
            "{name} faced the press and got {up} of {count} thumbs up. You had to be there.",
            name=name,
            up=up,
            count=count,
        )
    return FrontPage(
        masthead=tr("The Daily Spin"),
        headline=tr("{name} saves {defendant}", name=log.state.name(winner), defendant=defendant)
        if winner
        else tr("Nobody saves {defendant}", defendant=defendant),
        winner=player_of(winner) if winner else None,
        story_title=tr("Best-voted Answer") if voted else tr("No comment"),
        report=report,
        story=story,
        byline=byline,
        chart_title=tr("Approval through the game"),
        ratings=tuple(approval),
        awards=tuple(_awards([verdict for _, verdict in verdicts], player_of))[:3],
    )


def _awards(verdicts: list[Verdict], player: PlayerOf) -> Iterator[Award]:
    votes = [vote for verdict in verdicts for vote in verdict.votes.items()]
    for spoke, n in best(verdict.answer.speaker for verdict in verdicts if verdict.great):
        reason = tr_plural("{count} GREAT", "{count} GREATs", n)
        yield Award(tr("Silver tongue"), player(spoke), reason)
    for judge, n in best(judge for judge, up in votes if not up):
        reason = tr_plural("{count} thumb down", "{count} thumbs down", n)
        yield Award(tr("Toughest Judge"), player(judge), reason)
    for spoke, n in best(verdict.answer.speaker for verdict in verdicts if not verdict.great):
        yield Award(tr("Bravest face"), player(spoke), tr_plural("{count} SAD", "{count} SADs", n))
    for judge, n in best(judge for judge, up in votes if up):
        reason = tr_plural("{count} thumb up", "{count} thumbs up", n)
        yield Award(tr("Softest touch"), player(judge), reason)
