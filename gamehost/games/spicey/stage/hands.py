"""The open hands: a column of cards for each Spoke, under their key."""

import math
from dataclasses import replace

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.text import Text, tr, tr_plural
from gamehost.controller.actions import Action, CommonAction, Control
from gamehost.games.spicey.controller.view import SpiceyAction, SpiceyView, SpokeView, Status, Step
from gamehost.games.spicey.rules.records import HAND_SIZE
from gamehost.ui.stage import pieces
from gamehost.ui.stage.scene import Scene

MOST_HANDS = 5  # side by side
_ABSENCES = {
    Status.BENCHED: ("🪑", Text("Benched for this turn")),
    Status.OUT: ("🚪", Text("Out of this round")),
}


def add_hands(scene: Scene, box: Box, view: SpiceyView) -> None:
    most = int(box.w // 420) if scene.theme.high_contrast else MOST_HANDS
    spokes = list(view.spokes)
    if len(spokes) > most:
        spokes = [spoke for spoke in spokes if spoke.status is not Status.OUT]
    if len(spokes) > most:
        # The last column keeps everyone else's buzzer in reach.
        spokes.sort(key=lambda spoke: bool(spoke.status))
        scene.pages = math.ceil(len(spokes) / (most - 1))
        scene.page_seconds = 2.5 if view.step is Step.COUNTDOWN else 8.0
        size = math.ceil(len(spokes) / scene.pages)
        shown = spokes[scene.page % scene.pages * size :][:size]
        others, box = box.cut_right(max(320, box.w / 5 - 10), 12)
        _add_others(scene, others, view, [spoke for spoke in spokes if spoke not in shown])
        spokes = shown
    for place, (column, spoke) in enumerate(zip(box.columns(len(spokes), 12), spokes, strict=True)):
        _add_column(scene, column, view, spoke, delay=0.04 * place)


def _add_column(scene: Scene, box: Box, view: SpiceyView, spoke: SpokeView, delay: float) -> None:
    claim = view.control(SpiceyAction.CLAIM, spoke.player.name)
    head, cards = box.cut_top(96, 6)
    scene.add(head, _paint_head, spoke, view.target, control=claim)
    if spoke.status in _ABSENCES:
        scene.add(cards, _paint_absence, *_ABSENCES[spoke.status])
    elif spoke.said:
        label, card = cards.cut_top(44, 4)
        scene.add(label, pieces.paint_label, tr("ALREADY SAID"), 34, "centre")
        scene.deal(card, spoke.said, delay)
    elif not spoke.hand:
        count = tr_plural("{count} card", "{count} cards", spoke.cards)
        caption = tr("Phone asleep") if spoke.player.away else count
        scene.deal_face_down(cards, "response", caption, delay, claim)
    else:
        rows = cards.rows(HAND_SIZE, 6)
        for place, held in enumerate(spoke.hand[:HAND_SIZE]):
            pointed = claim and replace(claim, action=replace(claim.action, index=place))
            scene.deal(rows[place], held, delay + 0.05 * place, control=pointed)


def _add_others(scene: Scene, box: Box, view: SpiceyView, spokes: list[SpokeView]) -> None:
    button, box = box.cut_bottom(60, 8)
    page = scene.page % scene.pages + 1
    label = tr("More hands ({page}/{pages})", page=page, pages=scene.pages)
    scene.button(button, Control(Action(CommonAction.TURN_PAGE), label, "H"), scene.theme.raised)
    for row, spoke in zip(box.rows(max(7, len(spokes)), 6), spokes, strict=False):
        claim = view.control(SpiceyAction.CLAIM, spoke.player.name)
        plate, key = row.middle(row.w, min(row.h, 64)), "" if spoke.status else spoke.key
        scene.add(plate, pieces.paint_nameplate, spoke.player, key, control=claim)


def _paint_head(canvas: Canvas, box: Box, spoke: SpokeView, target: int) -> None:
    theme, inner = canvas.theme, box.inset(10, 8)
    ink = theme.text if spoke.status else theme.ink
    canvas.fill(box, theme.raised if spoke.status else spoke.player.colour, pieces.RADIUS)
    key = None
    if inner.w > 440:
        face, inner = inner.cut_right(inner.h, 12)
        pieces.paint_avatar(canvas, face, spoke.player)
    if inner.w > 320 and not spoke.status:
        key, inner = inner.cut_left(inner.h, 12)
    name, score = inner.cut_top(inner.h / 2 + (6 if key else -4))
    if key is None and not spoke.status:
        key, score = score.cut_left(score.h, 10)
    if key:
        pieces.paint_key(canvas, key, spoke.key)
    canvas.write(name, spoke.player.name, 44, ink)
    pips = score.cut_left(min(score.w, 64 * target))[0]
    pieces.paint_pips(canvas, pips.middle(pips.w, 20), spoke.points, target, ink, ink)


def _paint_absence(canvas: Canvas, box: Box, emoji: str, words: Text) -> None:
    canvas.fill(box, canvas.theme.panel, pieces.RADIUS)
    picture, caption = box.middle(box.w - 24, 300).cut_top(190, 10)
    canvas.oval(picture.square(), canvas.theme.dim)
    canvas.emoji(picture.inset(20), emoji)
    canvas.write(caption, str(words), 44, align="centre")
