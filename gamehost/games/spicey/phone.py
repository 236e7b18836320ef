"""SPICEY on a phone."""

from gamehost.base.text import all_of, tr
from gamehost.controller.actions import Action, CommonAction
from gamehost.controller.view import CommonStep, Player
from gamehost.decks.deck import Card
from gamehost.games.spicey.controller.view import (
    JudgeView,
    SpiceyAction,
    SpiceyView,
    SpokeView,
    Status,
    Step,
)
from gamehost.phones.screen import (
    Button,
    GamePhone,
    Look,
    Mood,
    OwnView,
    Poll,
    Screen,
    Standing,
    Tile,
    poll_vote,
)

_ANSWERING = (Step.ANSWER, Step.CALLING, Step.VOTE)


def _thumbs(up: Action | None, down: Action | None) -> tuple[Button, ...]:
    return Button(tr("Thumbs up"), up, Look.UP), Button(tr("Thumbs down"), down, Look.DOWN)


def _part(view: SpiceyView, name: str) -> SpokeView | JudgeView | None:
    parts: tuple[SpokeView | JudgeView, ...] = (*view.spokes, *view.judges)
    return next((part for part in parts if part.player.name == name), None)


def _focus(view: SpiceyView) -> str:
    return view.focus.name if view.focus else ""


def _cards(*cards: Card | None) -> tuple[Card, ...]:
    return tuple(filter(None, cards))


def standing(view: SpiceyView, name: str) -> Standing:
    match _part(view, name):
        case SpokeView(points=points):
            return Standing(tr("Spoke"), (points, view.target))
        case JudgeView(lead=lead):
            return Standing(tr("Lead Judge") if lead else tr("Judge"))
    return Standing()


def leaders(view: SpiceyView) -> list[Player]:
    if view.step in (Step.CLAIM, Step.CALLING):  # Next would only hurry these
        return []
    judges = sorted(view.judges, key=lambda judge: not judge.lead)
    return [judge.player for judge in judges] + [spoke.player for spoke in view.spokes]


def poll(view: SpiceyView) -> Poll | None:
    if view.step not in (*_ANSWERING, Step.VERDICT) or not view.focus:
        return None
    ballot = Screen(
        tr("How did {name} do?", name=view.focus.name),
        tr("Hear them out, then vote. It is just for fun."),
        mood=Mood.READY,
        cards=_cards(view.response),
        buttons=_thumbs(poll_vote(0), poll_vote(1)),
    )
    subject = f"{view.round} {view.turn} {len(view.earlier)} {view.focus.colour}"
    options = tuple(button.label for button in ballot.buttons)
    return Poll(subject, options, ballot if view.step in _ANSWERING else None)


def screen(view: SpiceyView, me: OwnView) -> Screen:
    mine = _focus(view) == me.name
    match view.step, _part(view, me.name):
        case Step.ROUND_OVER, _ if mine:
            return Screen(tr("You win the round!"), view.caption.prompt, "🏆", Mood.GOOD)
        case Step.ROUND_OVER, _:
            return Screen(view.caption.headline, view.caption.prompt, "🏁")
        case Step.VERDICT, _ if mine:
            word, art, mood = (
                (tr("GREAT!"), "⭐", Mood.GOOD) if view.great else (tr("SAD!"), "🥀", Mood.BAD)
            )
            return Screen(
                word, " ".join(tr("{note}.", note=note.text) for note in view.notes), art, mood
            )
        case Step.VERDICT | Step.SILENCE, _:
            art = "⭐" if view.great else "🥀" if view.focus else "🦗"
            return me.waiting(view.caption.headline, view.caption.prompt, art)
        case _, SpokeView() as spoke:
            return _speaking(view, me) if mine else _spoke(view, me, spoke)
        case _, JudgeView() as judge:
            return _judge(view, me, judge)
    return Screen(tr("You judge from the next turn"), tr("Watch this one, to get the idea."), "👋")


def _listening(view: SpiceyView, me: OwnView, prompt: str) -> Screen:
    if view.step in (Step.CALLING, Step.VOTE):
        return me.waiting(tr("The Judges are voting"), "", "⚖️")
    return me.waiting(tr("Eyes on {name}", name=_focus(view)), prompt, "👀")


def _speaking(view: SpiceyView, me: OwnView) -> Screen:
    if view.step is Step.CLAIM:
        return Screen(
            tr("You have the floor!"),
            mood=Mood.TURN,
            tiles=me.tiles(playable=True),
            buttons=(Button(tr("Tap your Response"), None),),  # where a second buzz would land
            timed=True,
        )
    if view.step is not Step.ANSWER:
        return Screen(tr("The Judges are voting"), tr("Look confident."), "🤞")
    return Screen(
        tr("Open with this"),
        tr("Then three to five sentences."),
        mood=Mood.TURN,
        cards=_cards(view.incident, view.response),
        buttons=(
            *me.button(tr("Read it again"), CommonAction.READ_AGAIN, look=Look.MINOR),
            *me.button(tr("Mercy"), SpiceyAction.MERCY, look=Look.MINOR),
            *me.button(tr("Done"), CommonAction.NEXT),
        ),
    )


def _spoke(view: SpiceyView, me: OwnView, spoke: SpokeView) -> Screen:
    if spoke.status is Status.BENCHED:
        words = tr("Benched for this turn"), tr("You are back for the next Incident.")
        return me.waiting(*words, "🪑")
    if spoke.status is Status.OUT:
        words = tr("Out of this round"), tr("Sit back and enjoy the excuses.")
        return me.waiting(*words, "🍿")
    if view.focus and view.step is not Step.BRIEFING:
        return _listening(view, me, tr("You keep your cards.") if view.step is Step.CLAIM else "")
    if spoke.status is Status.ANSWERED:
        return me.waiting(tr("You have had your say"), tr("The others may follow up."), "🎤")
    art = "" if me.hand else "🃏"
    if view.step in (Step.BRIEFING, Step.BETWEEN):
        prompt = view.warning or tr("Nobody else can see them.")
        return Screen(tr("Look over your cards"), prompt, art, Mood.READY, tiles=me.tiles())
    buzz = me.action(SpiceyAction.CLAIM, me.name)
    headline = tr("Buzz in!") if buzz else tr("Listen to the Incident")
    return Screen(
        tr("Any Follow-Up?") if view.earlier else headline,
        art=art,
        mood=Mood.TURN if buzz else Mood.READY,
        tiles=me.tiles(),
        buttons=(Button(tr("Buzz!") if buzz else tr("Wait for it…"), buzz, Look.BUZZER),),
        timed=True,
    )


def _judge(view: SpiceyView, me: OwnView, judge: JudgeView) -> Screen:
    wants = _cards(judge.criteria)
    match view.step:
        case Step.BRIEFING if view.criteria:
            headline = tr("Your Criteria is picked") if judge.criteria else tr("Pick your Criteria")
            mood = Mood.READY if judge.criteria else Mood.TURN
            return Screen(headline, mood=mood, tiles=_criteria(view, me, judge))
        case CommonStep.READING if view.unheard and judge.reader:
            start = me.button(tr("Start the countdown"), CommonAction.NEXT)
            return Screen(
                tr("Read this aloud"), mood=Mood.TURN, cards=_cards(view.incident), buttons=start
            )
        case Step.ANSWER | Step.CLAIM:
            talk = me.button(tr("Talk back"), SpiceyAction.TALK_BACK, me.name, Look.MINOR)
            prompt = (
                tr("You are looking for:") if wants else tr("You vote when they have finished.")
            )
            return Screen(
                tr("Eyes on {name}", name=_focus(view)), prompt, "👀", cards=wants, buttons=talk
            )
        case Step.VOTE if judge.has_voted:
            return Screen(tr("Your vote is in"), tr("It stays secret until the last one."), "🗳️")
        case Step.CALLING | Step.VOTE:
            return Screen(
                tr("Thumbs ready…")
                if view.step is Step.CALLING
                else tr("How did {name} do?", name=_focus(view)),
                tr("Vote down an Answer like an earlier one.")
                if view.earlier
                else tr("No abstaining."),
                "" if wants else "⚖️",
                Mood.READY if view.step is Step.CALLING else Mood.TURN,
                wants,
                buttons=_thumbs(
                    me.action(SpiceyAction.VOTE_UP, me.name),
                    me.action(SpiceyAction.VOTE_DOWN, me.name),
                ),
                timed=True,
            )
    headlines: dict[str, str] = {
        CommonStep.READING: tr("Listen to the Incident"),
        Step.COUNTDOWN: tr("Who will buzz in?"),
    }
    return Screen(
        headlines.get(view.step, tr("You are a Judge")), tr("Eyes on the big screen."), "🧐"
    )


def _criteria(view: SpiceyView, me: OwnView, judge: JudgeView) -> tuple[Tile, ...]:
    def tile(index: int, card: Card) -> Tile:
        holders = [j.player.name for j in view.judges if j.criteria == card and j is not judge]
        holders += [tr("You")] * (card == judge.criteria)
        note = str(all_of(holders)) if holders else tr("Someone must take this") * (index == 0)
        return Tile(
            card, me.action(SpiceyAction.CRITERIA, me.name, index), note, card == judge.criteria
        )

    return tuple(tile(index, card) for index, card in enumerate(view.criteria))


PHONE = GamePhone(screen=screen, standing=standing, leaders=leaders, poll=poll)
