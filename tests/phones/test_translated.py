"""The Phones sheet, and the page in Chromium at 320x568, in the pseudo-language."""

import json
from dataclasses import replace

import pytest

from gamehost.base.text import tr
from gamehost.phones.hub import UNREACHED_SECONDS
from gamehost.phones.messages import Goodbye
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.ui.front_end import front_end
from gamehost.ui.routes import Route
from tests.support.phone import until
from tests.support.phone_browser import Handset
from tests.support.photos_sent import send_card, send_selfie
from tests.support.pseudo_language import faults_in, untranslated
from tests.support.walk import (
    LONG_NAMES,
    Novelty,
    deck_words,
    log_for,
    logs_for,
    users_words_in,
    views_in_play,
    views_in_practice,
)
from tests.support.widgets import click

CARD = "Something that a guest wrote"
# Keeps the page's own connection, so that it can be shown what other phones were sent.
KEEP_CONNECTION = """async () => {
  const { prototype } = (await import("/page/connection.js")).Connection, { say } = prototype;
  prototype.say = function (message) {
    return say.call((window.connection = this), message);
  };
}"""
# A face is otherwise fetched when it is first used, and a wider one stands in for it meanwhile.
LOAD_FONTS = "Promise.all([...document.fonts].map((face) => face.load())).then(() => null)"
# Returns the page's words, and those that stick out of their box or the page.
READ = """(message) => {
  if (message) window.connection.receive(JSON.parse(message));
  const texts = [], clipped = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    let box = node.parentElement;
    if (!node.data.trim() || !box.checkVisibility()) continue;
    texts.push(node.data);
    if (box.closest(".unseen, #you b, #team, .pointers")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const ink = range.getBoundingClientRect(), leading = parseFloat(getComputedStyle(box).fontSize) / 3;
    for (let scrolls = false; box !== document.documentElement; box = box.parentElement) {
      scrolls ||= box.matches(".scroll");
      if (["inline", "contents"].includes(getComputedStyle(box).display)) continue;
      const room = box.getBoundingClientRect();
      const across = Math.max(room.left - ink.left, ink.right - room.right);
      const down = scrolls ? 0 : Math.max(room.top - ink.top, ink.bottom - room.bottom) - leading;
      if (Math.max(across, down) > 1) clipped.push(`${node.data} is outside ${box.tagName}#${box.id}`);
      scrolls ||= box.matches(".kind"); // a ribbon, which overlaps the picture above it
    }
  }
  for (const e of document.querySelectorAll("[alt], [aria-label]")) texts.push(e.alt ?? e.ariaLabel);
  for (const e of document.querySelectorAll("#you small, .dock")) {
    if (e.scrollWidth > e.clientWidth + 1) clipped.push(`${e.innerText} is too wide`);
  }
  return [texts, clipped];
}"""  # noqa: E501


@pytest.fixture
def settings(settings, pseudo_language):
    """The window needs these, so it too is built in the pseudo-language."""
    return settings


def write_card(phone):
    kind = phone.look()["write"]["kinds"][0]["kind"]
    assert phone.say(say="card", kind=kind, text=CARD, question="") == ""


def test_the_phones_sheet(quiet_room):
    room, window, faults = quiet_room, quiet_room.window, []

    def look():
        allowed = [*LONG_NAMES, CARD, "lo", room.hub.saved.code]
        faults.extend(faults_in(window.sheets()[-1], allowed))

    window.set_up(game := next(iter(GAMES)))
    window.go_to(Route.PHONES)
    look()
    room.turn_on()
    for tab in (tr("Audience"), tr("Inbox"), tr("Players")):
        click(window, tab)
        look()
    room.clock.advance(UNREACHED_SECONDS)
    look()
    write_card(writer := room.join(LONG_NAMES[0]))
    write_card(room.join(LONG_NAMES[1], play=False))
    room.join(LONG_NAMES[0])
    room.hub.review.approve(room.hub.saved.suggestions[0])
    send_card(writer, CARD, kind=writer.look()["write"]["kinds"][1]["kind"])
    send_selfie(writer)
    for tab in (tr("Audience"), tr("Inbox"), tr("Players")):
        click(window, tab)
        look()
    window.sheets()[-1].dismiss()
    faults += faults_in(window, [*LONG_NAMES, *deck_words()])
    window.session.play(log_for(game))
    room.sleep(writer, LONG_NAMES[0])
    window.go_to(Route.PHONES)
    look()
    click(window, tr("Turn phones off"))
    look()
    assert faults == []


@pytest.mark.linux
@pytest.mark.parametrize("game", GAMES)
def test_the_page(room, browser, game):
    texts, clipped = set(), set()

    def read(message=None):
        found = page.evaluate(READ, message and json.dumps(message))
        texts.update(found[0])
        clipped.update(found[1])

    room.window.set_up(game)
    handset = Handset(browser, room.url)
    (page := handset.page).evaluate(KEEP_CONNECTION)
    until(page.locator("#join").is_visible)
    page.evaluate(LOAD_FONTS)
    handset.tap(tr("Join the game"))
    until(page.locator("#notice").inner_text)
    read()
    handset.type(tr("Your name"), LONG_NAMES[-1])
    handset.tap(tr("Just watch"))
    until(page.locator("#play").is_visible)
    read()
    page.locator("#extras .main").tap()
    page.locator("textarea").fill(CARD)
    page.locator("#write .main").tap()
    until(page.locator("#written li").count)
    for kind in page.locator("#kinds label").all():
        kind.tap()
        read()
    page.locator("#write .minor").tap()
    page.locator("#ask").tap()
    until(page.locator("#ideas li").count)
    read()
    handset.tap(tr("Back to the game"))

    players = log_for(game, full=False).setup.players
    phones = [room.join(name) for name in (*players, players[0])]
    phones.append(room.join(LONG_NAMES[-2], play=False))
    is_new, changed = Novelty(game), Novelty(game)

    def read_phones():
        for phone in phones:
            state = phone.look()
            if is_new([state["screen"], state["you"]["role"]]):
                read(state)

    read_phones()
    send_selfie(phones[0])
    read(phones[0].look())
    handset.tap(tr("Your selfie"))
    read()
    read(phones[1].look())
    handset.tap(tr("Back"))
    room.window.hide()  # the stage has its own test, and is slow to paint
    room.window.session.play(log_for(game, full=False), teaching=True)
    for _ in views_in_practice(room.controller):
        read_phones()
    for log in logs_for(game, full=False):
        room.window.session.play(log)
        for view in views_in_play(room.controller):
            if changed(view, view.step):
                read_phones()
        room.controller.jump(1)
        room.controller.pause()
        read_phones()
    for why in Goodbye:
        read({"goodbye": why})
    handset.context.close()
    english = {text: untranslated(text, [*users_words_in(text, game), CARD]) for text in texts}
    assert sorted(clipped) + [f"{w} in {text!r}" for text, w in english.items() if w] == []


@pytest.mark.linux
@pytest.mark.parametrize("game", GAMES)
def test_the_page_in_teams_that_take_turns(room, browser, game):
    teams = {LONG_NAMES[n]: tuple(LONG_NAMES[4 + 2 * n : 6 + 2 * n]) for n in range(3)}
    log = log_for(game, full=False, **front_end(game).bot.taking_turns)
    room.window.session.play(GameLog(replace(log.setup, teams=teams), log.cards))
    room.window.hide()
    first, *others = (member for members in teams.values() for member in members)
    handset, found = Handset(browser, room.url), []
    (page := handset.page).evaluate(KEEP_CONNECTION)
    handset.type(tr("Your name"), first)
    handset.tap(tr("Join the game"))
    handset.tap(tr("Take a 5 min break"))
    found.append(page.evaluate(READ))
    handset.tap(tr("Step away"))
    handset.sees(tr("You have stepped away"))
    found.append(page.evaluate(READ))
    handset.tap(tr("I’m back"))
    phones, is_new, changed = list(map(room.join, others)), Novelty(game), Novelty(game)
    for view in views_in_play(room.controller):
        for phone in phones if changed(view, view.step) else ():
            phone.say(say="point", place=0)
            if is_new([phone.state["screen"], phone.state["you"]["team_news"]]):
                found.append(page.evaluate(READ, json.dumps(phone.state)))
    handset.context.close()
    texts, clipped = ({text for each in found for text in each[part]} for part in (0, 1))
    english = {text: untranslated(text, users_words_in(text, game)) for text in texts}
    assert sorted(clipped) + [f"{w} in {text!r}" for text, w in english.items() if w] == []
