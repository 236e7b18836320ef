"""Whole games of sixty phones, four of them pages in Chromium, with nobody at the laptop."""

from collections import Counter

import pytest

from tests.support.phone import until
from tests.support.phone_browser import FAULTS, Handset
from tests.support.phone_teams import TEAMS, join_as, members_of, team_log

pytestmark = pytest.mark.linux

SIZES = 8, 8, 8, 8, 7, 7, 7, 7
OPTIONS = {  # with cards enough that none is dealt again while it is still on show
    "spicey": {"sizes": {"response": 200}},
    "exception": {"sizes": {"exception": 200}, "target": 3},
}
IN_CHROMIUM = "Red 1", "Blue 2", "Pink 1", "Grey 2"
# Taps a tile that plays or must be chosen, or else a button that moves the game on.
PRESSABLE = "#tiles.plays button, #buttons :is(.main, .buzzer, .up):enabled"


class Crowd:
    def __init__(self, room, browser):
        self.room, self.pages, self.phones, self.taps = room, {}, {}, Counter()
        self.team_of = {name: team for team in TEAMS for name in members_of(room, team)}
        for name in self.team_of:
            if name in IN_CHROMIUM:
                self.pages[name] = Handset(browser, room.url).join(name)
            else:
                self.phones[name] = join_as(room, name)

    def look(self):
        """Checks each phone's screen, once all are up to date."""
        for answer in [phone.post() for phone in self.phones.values()]:
            answer()
        hands = {team: {card.text for card in self.room.controller.hand_of(team)} for team in TEAMS}
        with_next = Counter()
        for name, phone in self.phones.items():
            team, message = self.team_of[name], phone.received[-1]
            secret = (card for other in TEAMS if other != team for card in hands[other])
            assert not [card for card in secret if f'"{card}"' in message]
            with_next[team] += '"next:' in message
        assert max(with_next.values()) <= 1

    def tap(self, teams, card=None):
        """Someone in one of these teams presses what is open to them. Pages have first refusal."""
        self.look()
        moment = self.moment()
        for name in (*self.pages, *self.phones):
            if self.team_of[name] in teams and self.moment() == moment:
                (self.tap_page if name in self.pages else self.tap_phone)(name, card)

    def moment(self):
        return self.room.controller.input_epoch

    def tap_phone(self, name, card):
        phone = self.phones[name]
        screen = phone.state["screen"]
        buttons = [b for b in screen["buttons"] if b["look"] in ("main", "buzzer", "up")]
        tiles = [] if self.room.view.step == "briefing" else screen["tiles"]
        parts = [part for part in buttons + tiles if part["action"]]
        if part := next((p for p in parts if p.get("text") == card), next(iter(parts), None)):
            assert phone.say(say="move", action=part["action"], epoch=phone.state["epoch"]) == ""
            self.taps[name] += 1

    def tap_page(self, name, card):
        handset, heard = self.pages[name], []
        page, person = handset.page, self.room.guest(name)
        screen = self.room.hub._state().screen(person)
        if not screen.actions or (self.room.view.step == "briefing" and not screen.buttons):
            return
        handset.sees(screen.headline)
        if screen.confirm:
            handset.touch(page.locator("#tiles button", has_text=card or "").first)
        target = page.locator(PRESSABLE).last
        if not target.count():
            return
        assert handset.evaluate(FAULTS) == []
        received = self.room.hub.bridge.received
        received.connect(note := lambda key, said: said["say"] == "move" and heard.append(key))
        # A tap that comes hard on a team-mate's is dropped, and a guest would tap again.
        until(lambda: person.phone in heard or handset.touch(target) or self.wait(heard))
        received.disconnect(note)
        self.taps[name] += 1

    def wait(self, heard):
        tries = iter(range(20))
        until(lambda: heard or next(tries, None) is None, pause=0.02)

    def step(self):
        moment = self.moment()
        self.room.clock.advance(0.5)
        view = self.room.view
        if self.moment() != moment:
            return  # it went on by itself, and a tap so soon would be dropped
        if view.step == "countdown" and not view.earlier:
            self.tap([view.spokes[0].player.name])
        elif view.step in ("countdown", "verdict"):  # nobody follows up
            self.tap([judge.player.name for judge in view.judges])
        elif view.step == "argue":
            self.tap([view.pitches[-1].player.name])
        elif view.step == "award":
            self.tap(TEAMS, min(view.pitches, key=lambda pitch: pitch.player.name).card.text)
        elif view.step != "calling":
            self.tap(TEAMS)


@pytest.mark.parametrize("game", OPTIONS)
@pytest.mark.usefixtures("blank_stage")
def test_sixty_phones_play_a_whole_game_and_one_more_is_in_the_audience(room, browser, game):
    room.window.session.play(team_log(game, *SIZES, **OPTIONS[game]))
    crowd = Crowd(room, browser)
    extra = join_as(room, "Sixty-one")
    assert extra.screen["headline"] == "You’re in the audience"
    assert extra.screen["prompt"].startswith("The teams are full")
    for _ in range(1000):
        if room.view.step == "over":
            break
        crowd.step()
    winner = room.log.state.name(room.log.state.winner)
    crowd.look()
    told = {n for n, p in crowd.phones.items() if p.state["screen"]["mood"] == "good"}
    assert told == {*members_of(room, winner)} - {*IN_CHROMIUM}
    assert len(room.hub.bridge.present) == 61 and len(crowd.taps) > 20
    for name, handset in crowd.pages.items():
        handset.sees("You win the game!" if crowd.team_of[name] == winner else "wins")
        assert (crowd.taps[name] > 0, handset.faults) == (True, [])
        handset.close()
