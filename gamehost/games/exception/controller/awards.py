"""What a player of Exception! can be given an award for."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from gamehost.base.text import tr, tr_plural
from gamehost.controller.awards import Feat, feat, record
from gamehost.engine.state import PlayerId
from gamehost.games.exception.rules import moves
from gamehost.games.exception.rules.state import ExceptionState, Pitch
from gamehost.storage.game_log import GameLog

Round = tuple[ExceptionState, Pitch]  # as it ended, and its winning pitch


def feats(log: GameLog, rounds: list[Round]) -> Iterator[Feat]:
    """The rarest first."""
    end = log.state
    yield feat(
        tr("Lucky flip"),
        (best.player for _, best in rounds if best.flipped),
        lambda n: tr_plural("{count} Rule won unseen", "{count} Rules won unseen", n),
    )
    yield feat(
        tr("Living proof"),
        (best.player for state, best in rounds if state.prove_it),
        lambda n: tr_plural("{count} Rule proved", "{count} Rules proved", n),
    )
    yield Feat(
        tr("On a roll"),
        _streaks(rounds),
        lambda n: tr_plural("{count} Rule in a row", "{count} Rules in a row", n),
    )
    yield record(
        tr("Runner-up"),
        tr("Joint runner-up"),
        (who for who in Counter(end.scores()).elements() if end.winner and who != end.winner),
        lambda n: tr_plural("{count} Rule", "{count} Rules", n),
    )
    yield feat(
        tr("Daredevil"),
        (state.id_of(m.player) for state, m, _ in log.transitions() if isinstance(m, moves.Flip)),
        lambda n: tr_plural("{count} flip", "{count} flips", n),
    )
    yield feat(
        tr("Kingmaker"),
        (state.active for state, best in rounds if best.player == end.winner),
        lambda n: tr_plural("gave the winner {count} Rule", "gave the winner {count} Rules", n),
    )
    yield feat(
        tr("Quick off the mark"),
        (best.player for _, best in rounds[:1]),
        lambda _: tr("won the first round"),
    )
    yield feat(
        tr("Rule breaker"),
        (best.player for state, best in rounds if not state.prove_it),
        lambda n: tr_plural("{count} Rule broken", "{count} Rules broken", n),
    )
    yield feat(
        tr("Unsung genius"),
        (pitch.player for state, best in rounds for pitch in state.pitches if pitch != best),
        lambda n: tr_plural("{count} pitch passed over", "{count} pitches passed over", n),
    )
    yield feat(
        tr("Voice of reason"),
        (state.active for state, _ in rounds),
        lambda n: tr_plural("judged {count} round", "judged {count} rounds", n),
    )


def _streaks(rounds: list[Round]) -> Counter[PlayerId]:
    """Each player's longest run of wins, if it was more than one."""
    longest: Counter[PlayerId] = Counter()
    for player, run in groupby(best.player for _, best in rounds):
        if (length := len(list(run))) > 1:
            longest[player] = max(longest[player], length)
    return longest
