"""Exception! on a phone."""

from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction
from gamehost.controller.view import CommonStep, Player
from gamehost.decks.deck import Card
from gamehost.games.exception.controller.view import ExceptionAction, ExceptionView, Role, Step
from gamehost.phones.screen import (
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


def _active(view: ExceptionView) -> str:
    return next((member.player.name for member in view.members if member.role is Role.ACTIVE), "")


def _rule(view: ExceptionView) -> tuple[Card, ...]:
    return (view.rule,) if view.rule else ()


def standing(view: ExceptionView, name: str) -> Standing:
    for member in view.members:
        if member.player.name == name:
            role = tr("Judging") if member.role is Role.ACTIVE else tr("Pitching")
            return Standing(role, (len(member.won), view.target))
    return Standing()


def leaders(view: ExceptionView) -> list[Player]:
    if (
        view.paper and view.pitcher and view.step is not CommonStep.READING
    ):  # here Next is their pitch
        return []
    return [m.player for m in sorted(view.members, key=lambda m: m.role is not Role.ACTIVE)]


def poll(view: ExceptionView) -> Poll | None:
    if view.step not in (Step.AWARD, Step.AWARDED):
        return None
    ballot = Screen(
        tr("Who pitched best?"),
        mood=Mood.READY,
        cards=_rule(view),
        tiles=tuple(
            Tile(pitch.card, poll_vote(place), pitch.player.name)
            for place, pitch in enumerate(view.pitches)
        ),
    )
    subject = " ".join([str(view.round), *(pitch.player.colour for pitch in view.pitches)])
    names = tuple(pitch.player.name for pitch in view.pitches)
    return Poll(subject, names, ballot if view.step is Step.AWARD else None)


def screen(view: ExceptionView, me: OwnView) -> Screen:
    active, name = _active(view), me.name
    if name not in (member.player.name for member in view.members):
        return Screen(
            tr("You play from the next round"), tr("Watch this one, to get the idea."), "👋"
        )
    up_next = bool(view.pitcher and view.pitcher.name == name)
    match view.step:
        case Step.PICK if name == active:
            return _picking(view, me)
        case Step.PICK:
            art = "" if me.hand else "📜"
            return Screen(
                tr("{name} is picking a Rule", name=active), "", art, Mood.READY, tiles=me.tiles()
            )
        case CommonStep.READING if name == active and view.unheard:
            return Screen(tr("Read this aloud"), mood=Mood.TURN, cards=_rule(view))
        case CommonStep.READING:
            prompt = tr("You pitch first.") if up_next else ""
            return me.waiting(tr("Listen to the Rule"), prompt, "👂")
        case Step.ARGUE if view.pitches[-1].player.name == name:
            return _arguing(view, me)
        case Step.CHOOSE | Step.ARGUE if up_next and (view.paper or view.step is Step.CHOOSE):
            return _choosing(view, me)
        case Step.CHOOSE if view.pitcher:
            return me.waiting(tr("{name} is choosing", name=view.pitcher.name), "", "🤔")
        case Step.ARGUE:
            speaker, prompt = view.pitches[-1].player.name, tr("You are next.") if up_next else ""
            return me.waiting(tr("Eyes on {name}", name=speaker), prompt, "👀")
        case Step.AWARD if name == active:
            return _awarding(view, me)
        case Step.AWARD:
            return me.waiting(tr("{name} is deciding", name=active), tr("Look deserving."), "🤞")
        case Step.AWARDED if view.focus and view.focus.name == name:
            return Screen(tr("You win the Rule!"), view.caption.prompt, "🏆", Mood.GOOD)
    return me.waiting(view.caption.headline, view.caption.prompt, "📜")


def _picking(view: ExceptionView, me: OwnView) -> Screen:
    return Screen(
        tr("Prove it! Pick a Rule") if view.prove_it else tr("Pick a Rule"),
        "" if view.table else tr("They are on the table."),
        "" if view.table else "📜",
        Mood.TURN,
        tiles=tuple(
            Tile(rule, me.action(ExceptionAction.RULE, index=place))
            for place, rule in enumerate(view.table)
        ),
        confirm=tr("Pick this Rule") if view.table else "",
        buttons=me.button(tr("A Prove it! came up"), ExceptionAction.PROVE_IT, look=Look.MINOR),
    )


def _choosing(view: ExceptionView, me: OwnView) -> Screen:
    flip = me.button(tr("Flip: couldn’t be any worse"), ExceptionAction.FLIP, look=Look.MINOR)
    return Screen(
        tr("Prove this Rule") if view.prove_it else tr("Break this Rule"),
        mood=Mood.TURN,
        cards=_rule(view),
        tiles=me.tiles(playable=True),
        confirm="" if view.paper else tr("Pitch this card"),
        buttons=flip + me.button(tr("I have played a card"), CommonAction.NEXT),
    )


def _arguing(view: ExceptionView, me: OwnView) -> Screen:
    pitch = view.pitches[-1]
    return Screen(
        tr("Make your case"),
        tr("Tell us how this proves the Rule.")
        if view.prove_it
        else tr("Tell us how this breaks the Rule."),
        mood=Mood.TURN,
        cards=(*_rule(view), pitch.card),
        buttons=(
            *me.button(tr("Read it again"), CommonAction.READ_AGAIN, look=Look.MINOR),
            *(() if view.paper and view.pitcher else me.button(tr("Done"), CommonAction.NEXT)),
        ),
        timed=True,
    )


def _awarding(view: ExceptionView, me: OwnView) -> Screen:
    return Screen(
        tr("Name the best pitch"),
        mood=Mood.TURN,
        cards=_rule(view),
        tiles=tuple(
            Tile(pitch.card, me.action(ExceptionAction.AWARD, pitch.player.name), pitch.player.name)
            for pitch in view.pitches
        ),
        confirm=tr("Award the Rule"),
    )


PHONE = GamePhone(screen=screen, standing=standing, leaders=leaders, poll=poll)
