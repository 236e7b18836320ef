"""What the stage says at each step of SPICEY."""

from typing import cast

from gamehost.controller.crowd import Crowd
from gamehost.controller.view import Caption, Whose
from gamehost.decks.phrases import listed
from gamehost.engine.chance import ON_PAPER
from gamehost.engine.move import Move
from gamehost.games.spicey.controller.view_builder import ViewBuilder
from gamehost.games.spicey.rules.state import SpiceyState


def cue_for(board: ViewBuilder, unheard: bool, crowd: Crowd) -> Caption:
    state, name, defendant = board.state, board.focus, board.log.cards.defendant
    on_phones = any(map(crowd.holder, state.spokes))
    buzz = "buzz in by phone or key" if on_phones else "press your key, or click your name"
    match board.step:
        case "briefing":
            spokes = listed(state.spokes)
            team = spokes if len(spokes) <= 26 else f"The {len(state.spokes)} Spokes"
            prompt = f"{name}, pick your Criteria, or begin and it is picked for you."
            if state.options.paper:
                prompt = "Deal five fresh Responses to each Spoke. " + (
                    f"{name}, pick your Criteria." if name else "Then begin."
                )
            elif not name:
                prompt = "Spokes answer, Judges vote. Begin when everyone is ready."
            return Caption(f"{board.round_name}. {team} defend {defendant}.", prompt)
        case "between":
            return Caption(
                board.warning or "Spokes, look over your cards.",
                f"When the reading ends, {'buzz in' if on_phones else 'press your key'} to answer.",
            )
        case "reading" if state.incident == ON_PAPER:
            return Caption(
                f"{state.reader}, draw an Incident and read it aloud.",
                board.warning or "Then start the countdown.",
            )
        case "reading" if unheard:
            return Caption(f"{state.reader}, read this aloud.", "Then start the countdown.")
        case "reading":
            return Caption("Listen to the Incident.", "Buzzers open when the reading ends.")
        case "countdown" if state.phase == "follow_up":
            return Caption("Any Follow-Up? A SAD benches you.", f"{buzz.capitalize()}.")
        case "countdown":
            return Caption(
                board.warning or f"Who will defend {defendant}?",
                f"Spokes: {buzz}. Silence costs you all a point.",
            )
        case "claim":
            prompt = crowd.prompt(name, "Pick on your phone.", "Pick your Response by its number.")
            return Caption(f"{name} has the floor.", prompt)
        case "answer":
            prompt = "Open with the card, and go on for three to five sentences."
            if state.talked_back:
                return Caption(
                    f"{state.talked_back[-1]} talks back.", "Call the vote when it is said."
                )
            if state.options.chatty:
                prompt = "Open with the card. Then each Judge may talk back: press their number."
            return Caption(f"{name}, make {defendant} look good.", prompt)
        case "calling":
            return Caption("Judges, thumbs ready!", _standard(board))
        case "vote":
            return Caption("Thumbs up or down!", _how_to_vote(state, crowd))
        case "verdict":
            return Caption(_verdict(board), _what_follows(board))
        case "silence":
            return Caption("Nobody spoke up. Every Spoke loses a point.", _what_follows(board))
        case "round_over":
            outcome = f"{name} wins" if name else "Nobody wins"
            return Caption(
                f"{outcome} {board.round_name.replace('The', 'the')}!", _next_round(board)
            )
    winner = state.winner
    return Caption(f"{winner} wins the game!" if winner else "Nobody wins the game.", "Play again?")


def _how_to_vote(state: SpiceyState, crowd: Crowd) -> str:
    awaited = [judge for judge in state.judges if judge not in state.votes]
    if any(crowd.holder(judge) and not crowd.reaches(judge) for judge in awaited):
        return "A phone is asleep: wake it, or enter that thumb here."
    if all(map(crowd.reaches, awaited)):
        return "Vote on your phones. The last thumb settles it."
    if any(map(crowd.reaches, awaited)):
        return "Vote on your phone, or have your thumb entered here."
    return "Enter each Judge’s thumb. The last one settles it."


def _standard(board: ViewBuilder) -> str:
    if len(board.state.answers) > 1:
        return "Vote down an Answer that resembles an earlier one."
    return "All at once, on zero. No abstaining."


def _verdict(board: ViewBuilder) -> str:
    if board.verdict and board.verdict.great:
        return f"GREAT! A point for {board.focus}."
    if board.verdict and not board.verdict.votes:
        return f"{board.focus} takes Mercy. SAD."
    return f"SAD! Nothing for {board.focus}."


def _what_follows(board: ViewBuilder) -> str:
    if board.outcome and board.outcome.ended_round:
        return "That ends the round."
    if board.log.state.phase == "follow_up":
        return "Spokes who have not answered, get ready to follow up."
    return "That ends the turn."


def _next_round(board: ViewBuilder) -> str:
    now = cast(SpiceyState, board.log.state)
    if len(now.round_winners) > board.state.round:
        return "Too few Spokes remain for the next round, so it is a walkover."
    if now.phase == "over":
        return "That settles the game."
    return "Next, the other group speaks." if board.state.round == 1 else "Next, the winners meet."


def name_of(move: Move, after: SpiceyState, whose: Whose) -> str:
    if verdict := after.outcome and after.outcome.verdict:
        word = "GREAT" if verdict.great else "SAD" if verdict.votes else "Mercy"
        return f"{whose(verdict.answer.speaker)} {word}"
    return {
        "lead": "{} lead",
        "criteria": "{} Criteria",
        "begin": "the round’s start",
        "swap": "the swap",
        "volunteer": "{} Answer",
        "timeout": "the silence" if after.outcome else "the turn’s end",
        "talk_back": "{} talk-back",
        "call_vote": "the call to vote",
        "vote": "{} thumb",  # not which way: that is secret until the Verdict
    }[move.kind].format(whose(move.player))
