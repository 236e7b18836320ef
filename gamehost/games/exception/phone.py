"""Exception! on a phone."""

from gamehost.decks.deck import Card
from gamehost.games.exception.controller.view import ExceptionView
from gamehost.phones.screen import Poll, Screen, Seat, Tile, straw_vote

WRITABLE = {
    "rule": "Something that is supposed to be always true.",
    "exception": "A person, a place or a thing.",
}


def _active(view: ExceptionView) -> str:
    return next((member.player.name for member in view.members if member.role == "active"), "")


def _rule(view: ExceptionView) -> tuple[Card, ...]:
    return (view.rule,) if view.rule else ()


def standing(view: ExceptionView, name: str) -> tuple[str, tuple[int, int] | None]:
    for member in view.members:
        if member.player.name == name:
            role = "Judging" if member.role == "active" else "Pitching"
            return role, (len(member.won), view.target)
    return "", None


def succession(view: ExceptionView) -> list[str]:
    if view.paper and view.pitcher and view.step != "reading":  # here Next is their pitch
        return []
    return sorted((m.player.name for m in view.members), key=lambda name: name != _active(view))


def poll(view: ExceptionView) -> Poll | None:
    if view.step not in ("award", "awarded"):
        return None
    ballot = Screen(
        "Who pitched best?",
        mood="ready",
        cards=_rule(view),
        tiles=tuple(
            Tile(pitch.card, straw_vote(place), pitch.player.name)
            for place, pitch in enumerate(view.pitches)
        ),
    )
    subject = view.round, tuple(pitch.player.seat for pitch in view.pitches)
    names = tuple(pitch.player.name for pitch in view.pitches)
    return Poll(subject, names, ballot if view.step == "award" else None)


def screen(view: ExceptionView, seat: Seat) -> Screen:
    active, name = _active(view), seat.name
    if name not in (member.player.name for member in view.members):
        return Screen("You play from the next round", "Watch this one, to get the idea.", "👋")
    up_next = bool(view.pitcher and view.pitcher.name == name)
    match view.step:
        case "pick" if name == active:
            return _picking(view, seat)
        case "pick":
            art = "" if seat.hand else "📜"
            return Screen(f"{active} is picking a Rule", "", art, "ready", tiles=seat.tiles())
        case "reading" if name == active and view.unheard:
            return Screen("Read this aloud", mood="turn", cards=_rule(view))
        case "reading":
            prompt = "You pitch first." if up_next else ""
            return Screen("Listen to the Rule", prompt, "👂", tucked=seat.hand)
        case "argue" if view.pitches[-1].player.name == name:
            return _arguing(view, seat)
        case "choose" | "argue" if up_next and (view.paper or view.step == "choose"):
            return _choosing(view, seat)
        case "choose" if view.pitcher:
            return Screen(f"{view.pitcher.name} is choosing", "", "🤔", tucked=seat.hand)
        case "argue":
            speaker, prompt = view.pitches[-1].player.name, "You are next." if up_next else ""
            return Screen(f"Eyes on {speaker}", prompt, "👀", tucked=seat.hand)
        case "award" if name == active:
            return _awarding(view, seat)
        case "award":
            return Screen(f"{active} is deciding", "Look deserving.", "🤞", tucked=seat.hand)
        case "awarded" if view.focus and view.focus.name == name:
            return Screen("You win the Rule!", view.cue.prompt, "🏆", "great")
    return Screen(view.cue.headline, view.cue.prompt, "📜", tucked=seat.hand)


def _picking(view: ExceptionView, seat: Seat) -> Screen:
    return Screen(
        "Prove it! Pick a Rule" if view.prove_it else "Pick a Rule",
        "" if view.table else "They are on the table.",
        "" if view.table else "📜",
        "turn",
        tiles=tuple(
            Tile(rule, seat.action("rule", index=place)) for place, rule in enumerate(view.table)
        ),
        confirm="Pick this Rule" if view.table else "",
        buttons=seat.button("A Prove it! came up", "prove_it", look="minor"),
    )


def _choosing(view: ExceptionView, seat: Seat) -> Screen:
    flip = seat.button("Flip: couldn’t be any worse", "flip", look="minor")
    return Screen(
        "Prove this Rule" if view.prove_it else "Break this Rule",
        mood="turn",
        cards=_rule(view),
        tiles=seat.tiles(playable=True),
        confirm="" if view.paper else "Pitch this card",
        buttons=flip + seat.button("I have played a card", "next"),
    )


def _arguing(view: ExceptionView, seat: Seat) -> Screen:
    pitch = view.pitches[-1]
    return Screen(
        "Make your case",
        f"Tell us how this {'proves' if view.prove_it else 'breaks'} the Rule.",
        mood="turn",
        cards=(*_rule(view), pitch.card),
        buttons=(
            *seat.button("Read it again", "read_again", look="minor"),
            *(() if view.paper and view.pitcher else seat.button("Done", "next")),
        ),
        timed=True,
    )


def _awarding(view: ExceptionView, seat: Seat) -> Screen:
    return Screen(
        "Name the best pitch",
        mood="turn",
        cards=_rule(view),
        tiles=tuple(
            Tile(pitch.card, seat.action("award", pitch.player.name), pitch.player.name)
            for pitch in view.pitches
        ),
        confirm="Award the Rule",
    )
