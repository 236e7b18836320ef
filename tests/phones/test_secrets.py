"""Whole games, with every message to every phone checked against what that phone may know."""

import json
import random
import re
from itertools import cycle

import pytest

from tests.support.games import NAMES, bot_choice
from tests.support.phone import Phone, PollingPhone

SEED = 918_273_645
CARD = re.compile(r'"((?:incident|response|rule|exception) \d+)"')
GAMES = {
    "spicey": ("spicey", {"mercy": True, "chatty": True}),
    "exception": ("exception", {"draw_for_first": True, "target": 3, "sizes": {"prove_it": 9}}),
    "spicey-paper": (
        "spicey",
        {"paper": True, "single_round": True, "line": {"spokes": ["Ann", "Di"]}},
    ),
    "exception-paper": ("exception", {"paper": True, "target": 3}),
}


def may_know(room, name):
    """From the engine's own state: the cards on the table, and this player's hand."""
    log, step = room.log, room.view.step
    cards = set(log.state.hands.get(name in log.state.names and log.state.id_of(name), ()))
    for state in (
        log.states[-2:]
        if step in ("verdict", "approval", "silence", "awarded")
        else log.states[-1:]
    ):
        cards |= {*getattr(state, "table", ()), *(p.card for p in getattr(state, "pitches", ()))}
        cards |= {answer.response for answer in getattr(state, "answers", ())}
    if step in ("reading", "countdown", "claim", "answer", "calling", "vote") and hasattr(
        log.state, "incident"
    ):
        cards.add(log.state.incident)
    return {log.cards.dealt[card].text for card in cards if card >= 0}


@pytest.mark.parametrize("table", GAMES)
@pytest.mark.usefixtures("blank_stage")
def test_no_message_holds_anothers_secret(room, table):
    game, options = GAMES[table]
    room.kinds = cycle([Phone, PollingPhone])
    names = NAMES[:3]  # Di plays at the laptop
    phones = dict(zip(names, room.play(game, " ".join(names), seed=SEED, **options), strict=True))
    phones |= {"fan": room.join("Fan", play=False), "rival": room.join("Ann")}
    phones["visitor"] = room.phone().connect()
    chance, checked, cards_met, taps = random.Random(3), dict.fromkeys(phones, 0), set(), 0

    known = {name: may_know(room, name) for name in phones}

    def check():
        for name, phone in phones.items():
            phone.look()
            news, checked[name] = phone.received[checked[name] :], len(phone.received)
            cards = set(CARD.findall("".join(news)))
            before, known[name] = known[name], may_know(room, name)
            assert cards <= before | known[name], (name, room.view.step)
            cards_met.update(cards)

    while room.view.step != "over":
        room.clock.advance(0.8)
        check()
        offers = [
            (p, words) for p in [*phones.values()][:4] for words in p.choices(p.state["screen"])
        ]
        if offers and chance.random() < 0.85:
            phone, words = chance.choice(offers)
            taps += not phone.tap(words)
        elif control := bot_choice(room.view, chance):
            room.controller.press(control.action)
    check()
    assert taps > 15
    assert len(cards_met) > 15 or "paper" in options
    for name, phone in phones.items():
        everything = "".join(phone.received)
        assert str(SEED) not in everything
        assert not any(guest in everything for guest in room.hub.seats.by_phone)
        assert [n for n, other in phones.items() if other.token in everything] == [name]


def test_what_others_are_sent_does_not_depend_on_which_way_a_judge_voted(room):
    ann, di, ed, flo = room.play("spicey", "Ann Di Ed Flo", 6)
    fan = room.join("Fan", play=False)
    room.answer(ann)
    room.reach("vote")
    told = []
    for way in ("up", "down"):
        room.tap(di, f"Thumbs {way}")
        states = [phone.look() | {"notice": 0, "epoch": 0} for phone in (ann, ed, flo, fan)]
        assert [b["label"] for b in di.screen["buttons"] if b["mine"]] == [f"Thumbs {way}"]
        told.append((json.dumps(states), room.text()))
        room.key("Ctrl+Z", "Space")
    assert told[0] == told[1]
