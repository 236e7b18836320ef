"""SPICEY on a phone."""

from gamehost.decks.deck import Card
from gamehost.decks.phrases import listed
from gamehost.games.spicey.controller.view import JudgeView, SpiceyView, SpokeView
from gamehost.phones.screen import Button, Poll, Screen, Seat, Tile, straw_vote

WRITABLE = {
    "incident": "Something absurd that the one in charge has done.",
    "response": "The opening words of an excuse.",
}
THUMBS = ("Thumbs up", "Thumbs down")
_ANSWERING = ("answer", "calling", "vote")
_ABSENCES = {
    "benched": ("Benched for this turn", "You are back for the next Incident.", "🪑"),
    "out": ("Out of this round", "Sit back and enjoy the excuses.", "🍿"),
}


def _part(view: SpiceyView, name: str) -> SpokeView | JudgeView | None:
    parts: tuple[SpokeView | JudgeView, ...] = (*view.spokes, *view.judges)
    return next((part for part in parts if part.player.name == name), None)


def _focus(view: SpiceyView) -> str:
    return view.focus.name if view.focus else ""


def _cards(*cards: Card | None) -> tuple[Card, ...]:
    return tuple(filter(None, cards))


def standing(view: SpiceyView, name: str) -> tuple[str, tuple[int, int] | None]:
    match _part(view, name):
        case SpokeView(points=points):
            return "Spoke", (points, view.target)
        case JudgeView(lead=lead):
            return "Lead Judge" if lead else "Judge", None
    return "", None


def succession(view: SpiceyView) -> list[str]:
    if view.step in ("claim", "calling"):  # Next would only hurry these
        return []
    judges = sorted(view.judges, key=lambda judge: not judge.lead)
    return [judge.player.name for judge in judges] + [spoke.player.name for spoke in view.spokes]


def poll(view: SpiceyView) -> Poll | None:
    if view.step not in (*_ANSWERING, "verdict") or not view.focus:
        return None
    ballot = Screen(
        f"How did {view.focus.name} do?",
        "Hear them out, then vote. It is just for fun.",
        mood="ready",
        cards=_cards(view.response),
        buttons=(Button(THUMBS[0], straw_vote(0), "up"), Button(THUMBS[1], straw_vote(1), "down")),
    )
    subject = view.round_name, view.turn, view.focus.seat
    return Poll(subject, THUMBS, ballot if view.step in _ANSWERING else None)


def screen(view: SpiceyView, seat: Seat) -> Screen:
    mine = _focus(view) == seat.name
    match view.step, _part(view, seat.name):
        case "round_over", _ if mine:
            return Screen("You win the round!", view.cue.prompt, "🏆", "great")
        case "round_over", _:
            return Screen(view.cue.headline, view.cue.prompt, "🏁")
        case "verdict", _ if mine:
            word, art, mood = ("GREAT!", "⭐", "great") if view.great else ("SAD!", "🥀", "sad")
            return Screen(word, " ".join(f"{note.text}." for note in view.notes), art, mood)
        case "verdict" | "silence", _:
            art = "⭐" if view.great else "🥀" if view.focus else "🦗"
            return Screen(view.cue.headline, view.cue.prompt, art, tucked=seat.hand)
        case _, SpokeView() as spoke:
            return _speaking(view, seat) if mine else _spoke(view, seat, spoke)
        case _, JudgeView() as judge:
            return _judge(view, seat, judge)
    return Screen("You judge from the next turn", "Watch this one, to get the idea.", "👋")


def _listening(view: SpiceyView, seat: Seat, prompt: str) -> Screen:
    if view.step in ("calling", "vote"):
        return Screen("The Judges are voting", "", "⚖️", tucked=seat.hand)
    return Screen(f"Eyes on {_focus(view)}", prompt, "👀", tucked=seat.hand)


def _speaking(view: SpiceyView, seat: Seat) -> Screen:
    if view.step == "claim":
        return Screen(
            "You have the floor!",
            mood="turn",
            tiles=seat.tiles(playable=True),
            buttons=(Button("Tap your Response", None),),  # where a second buzz would land
            timed=True,
        )
    if view.step != "answer":
        return Screen("The Judges are voting", "Look confident.", "🤞")
    return Screen(
        "Open with this",
        "Then three to five sentences.",
        mood="turn",
        cards=_cards(view.incident, view.response),
        buttons=(
            *seat.button("Read it again", "read_again", look="minor"),
            *seat.button("Mercy", "mercy", look="minor"),
            *seat.button("Done", "next"),
        ),
    )


def _spoke(view: SpiceyView, seat: Seat, spoke: SpokeView) -> Screen:
    if spoke.status in _ABSENCES:
        return Screen(*_ABSENCES[spoke.status], tucked=seat.hand)
    if view.focus and view.step != "briefing":
        return _listening(view, seat, "You keep your cards." if view.step == "claim" else "")
    if spoke.status == "answered":
        return Screen("You have had your say", "The others may follow up.", "🎤", tucked=seat.hand)
    art = "" if seat.hand else "🃏"
    if view.step in ("briefing", "between"):
        prompt = view.warning or "Nobody else can see them."
        return Screen("Look over your cards", prompt, art, "ready", tiles=seat.tiles())
    buzz = seat.action("claim", seat.name)
    headline = (
        "Any Follow-Up?" if view.earlier else "Buzz in!" if buzz else "Listen to the Incident"
    )
    return Screen(
        headline,
        art=art,
        mood="turn" if buzz else "ready",
        tiles=seat.tiles(),
        buttons=(Button("Buzz!" if buzz else "Wait for it…", buzz, "buzzer"),),
        timed=True,
    )


def _judge(view: SpiceyView, seat: Seat, judge: JudgeView) -> Screen:
    wants = _cards(judge.criteria)
    match view.step:
        case "briefing" if view.criteria:
            headline = "Your Criteria is picked" if judge.criteria else "Pick your Criteria"
            mood = "ready" if judge.criteria else "turn"
            return Screen(headline, mood=mood, tiles=_criteria(view, seat, judge))
        case "reading" if view.unheard and judge.reader:
            start = seat.button("Start the countdown", "next")
            return Screen(
                "Read this aloud", mood="turn", cards=_cards(view.incident), buttons=start
            )
        case "answer" | "claim":
            talk = seat.button("Talk back", "talk_back", seat.name, "minor")
            prompt = "You are looking for:" if wants else "You vote when they have finished."
            return Screen(f"Eyes on {_focus(view)}", prompt, "👀", cards=wants, buttons=talk)
        case "vote" if judge.has_voted:
            return Screen("Your vote is in", "It stays secret until the last one.", "🗳️")
        case "calling" | "vote":
            return Screen(
                "Thumbs ready…" if view.step == "calling" else f"How did {_focus(view)} do?",
                "Vote down an Answer like an earlier one." if view.earlier else "No abstaining.",
                "" if wants else "⚖️",
                "ready" if view.step == "calling" else "turn",
                wants,
                buttons=(
                    Button(THUMBS[0], seat.action("vote_up", seat.name), "up"),
                    Button(THUMBS[1], seat.action("vote_down", seat.name), "down"),
                ),
                timed=True,
            )
    headlines = {"reading": "Listen to the Incident", "countdown": "Who will buzz in?"}
    return Screen(headlines.get(view.step, "You are a Judge"), "Eyes on the big screen.", "🧐")


def _criteria(view: SpiceyView, seat: Seat, judge: JudgeView) -> tuple[Tile, ...]:
    def tile(index: int, card: Card) -> Tile:
        holders = [j.player.name for j in view.judges if j.criteria == card and j is not judge]
        holders += ["You"] * (card == judge.criteria)
        note = listed(holders) if holders else "Someone must take this" * (index == 0)
        return Tile(card, seat.action("criteria", seat.name, index), note, card == judge.criteria)

    return tuple(tile(index, card) for index, card in enumerate(view.criteria))
