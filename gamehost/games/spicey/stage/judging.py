"""What the Judges need while they listen and vote: their Criteria, and the earlier Responses."""

import math

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.text_layout import Align, Run
from gamehost.base.text import shortened, tr, tr_plural
from gamehost.controller.view import Player
from gamehost.decks.deck import Card
from gamehost.games.spicey.controller.view import SpiceyAction, SpiceyView
from gamehost.ui.stage import pieces
from gamehost.ui.stage.scene import Scene
from gamehost.ui.stage.thumbs import THUMBS

_CHIP = 56  # the height of one Judge's small plate
_LEAST_HEARD = 70  # letters
_VOTES = {True: SpiceyAction.VOTE_UP, False: SpiceyAction.VOTE_DOWN}


def add_criteria(scene: Scene, rail: Box, view: SpiceyView) -> None:
    heading, rail = rail.cut_top(34, 4)
    scene.add(heading, pieces.paint_label, tr("JUDGES WANT") if view.criteria else tr("JUDGES"))
    holders: dict[Card | Player, list[Player]] = {}
    for judge in view.judges:
        holders.setdefault(judge.criteria or judge.player, []).append(judge.player)
    # In a full rail, a card that is shared needs a line more for its Judges' names.
    full = rail.rows(len(holders) or 1, 6)[0].h < 170 and not scene.theme.high_contrast
    shares = [1.28 if full and len(players) > 1 else 1 for players in holders.values()]
    unit = (rail.h - 6 * (len(holders) - 1)) / (sum(shares) or 1)
    for share, (wish, players) in zip(shares, holders.items(), strict=True):
        row, rail = rail.cut_top(share * unit, 6)
        scene.add(row, _paint_criteria, wish if isinstance(wish, Card) else None, tuple(players))


def _paint_criteria(
    canvas: Canvas, box: Box, card: Card | None, judges: tuple[Player, ...]
) -> None:
    theme, faces = canvas.theme, canvas.theme.faces
    canvas.fill(box, theme.panel, pieces.RADIUS)
    align: Align = "centre" if box.h > 330 else "left"
    if align == "centre":
        row, words = box.middle(box.w - 32, min(box.h - 24, 460)).cut_top(120, 4)
        cells = row.middle(min(row.w, 124 * len(judges)), row.h).columns(len(judges), 4)
    else:
        column, words = box.inset(10, 3).cut_left(60, 10)
        cells = column.middle(column.w, min(column.h, 64 * len(judges))).rows(len(judges), 2)
    for face, judge in zip(cells, judges, strict=True):
        pieces.paint_avatar(canvas, face, judge)
    names = ", ".join(shortened(judge.name, 26 // len(judges) + 2) for judge in judges)
    if card is None:
        canvas.write(words, names, 54, align=align)
        return
    shared = len(judges) > 1
    named = words.h > (220 if theme.high_contrast else 180 if shared else 140)  # on their own line
    names = names if named or shared else shortened(names, 12)
    title = card.text if named or theme.high_contrast else f"{names} · {card.text}"
    runs = (
        Run(names if named else "", faces.narrow, theme.dim, 0.7),
        Run(title, faces.display, theme.accent),
        Run(card.flavor, faces.narrow, theme.text, 0.76),
    )
    canvas.write_runs(words, runs, 54, align)


def add_earlier(scene: Scene, box: Box, view: SpiceyView) -> Box:
    """On a Follow-Up. Returns the room left."""
    if not view.earlier:
        return box
    lines = 4 if box.h > 600 else 3
    if heard := _heard(view, int(lines * box.w / (18 if scene.theme.high_contrast else 13.5))):
        panel, box = box.cut_bottom(56 + 33 * lines, 10)
        scene.add(panel, _paint_earlier, heard)
        return box
    most = max(2, int(box.w // (420 if scene.theme.high_contrast else 200)))
    said = [tr("“{quotation}”", quotation=card.text) for card in view.earlier[-most:]]
    if (more := len(view.earlier) - most) > 0:
        said.append(tr_plural("{count} more", "{count} more", more))
    lines = math.ceil(len(said) / most * 3)
    panel, box = box.cut_bottom(56 + 34 * min(4, lines + (lines < 2) * 0.4), 10)
    scene.add(panel, _paint_earlier, tuple(said))
    return box


def _heard(view: SpiceyView, letters: int) -> tuple[str, ...]:
    """What the earlier Answers said, if there is room for more of each than its card."""
    share, said = letters // len(view.earlier), view.listening.said if view.listening else ()
    pairs = list(zip(said, view.earlier, strict=False))
    if share < _LEAST_HEARD or not any(each.words for each, _ in pairs):
        return ()
    lines = (
        tr("{name}: {words}", name=shortened(each.speaker, 12), words=each.words or card.text)
        for each, card in pairs
    )
    return tuple(shortened(line, share - 5) for line in lines)


def _paint_earlier(canvas: Canvas, box: Box, said: tuple[str, ...]) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.panel, pieces.RADIUS)
    rule, words = box.inset(16, 4).cut_top(42)
    demand = tr("This Answer must differ from these, or it is SAD:")
    canvas.write(rule, demand, 36, theme.accent, theme.faces.display)
    canvas.write(words, "  ·  ".join(said), 38)


def add_talk_backs(scene: Scene, box: Box, view: SpiceyView) -> Box:
    """Buttons for Chatty Judges. Returns the room left."""
    controls = [view.control(SpiceyAction.TALK_BACK, judge.player.name) for judge in view.judges]
    if not scene.for_host or not any(controls):
        return box
    strip, box = box.cut_bottom(_CHIP, 10)
    label, strip = strip.cut_left(130, 6)
    scene.add(label, pieces.paint_label, tr("Talks back:"))
    cells = strip.cut_left(min(strip.w, 130 * len(controls)))[0].columns(len(controls), 6)
    for cell, judge, control in zip(cells, view.judges, controls, strict=True):
        scene.add(cell, _paint_talker, judge.player, scene.key_of(control), control=control)
    return box


def _paint_talker(canvas: Canvas, box: Box, judge: Player, key: str) -> None:
    canvas.fill(box, canvas.theme.panel, pieces.RADIUS)
    cap, face = box.inset(3).columns(2)
    if key:
        pieces.paint_key(canvas, cap.middle(max(40, min(cap.w, 46))), key)
    pieces.paint_avatar(canvas, face, judge)


def add_voters(scene: Scene, box: Box, view: SpiceyView) -> Box:
    """Who has voted, and the host's buttons for a single thumb. Returns the room left."""
    if not scene.for_host and not any(judge.player.on_phone for judge in view.judges):
        return box
    count, width = len(view.judges), 170 if scene.for_host else 120
    rows = math.ceil(count / (box.w // (width + 10)))
    strip, box = box.cut_bottom(rows * (_CHIP + 6) - 6, 10)
    across = math.ceil(count / rows)
    strip = strip.middle(min(strip.w, across * (width + 24)), strip.h)
    for cell, judge in zip(strip.grid(count, across, 6), view.judges, strict=True):
        chip = cell.middle(width, cell.h)
        scene.add(chip, _paint_voter, judge.player, judge.has_voted)
        beside = chip.inset(5).cut_left(_CHIP)[1]
        if not scene.for_host:
            scene.add(
                beside,
                Canvas.emoji,
                "🗳️" if judge.has_voted else "📱" if judge.player.on_phone else "✋",
            )
            continue
        for button, up in zip(beside.columns(2, 4), (True, False), strict=True):
            control = view.control(_VOTES[up], judge.player.name)
            scene.add(button, _paint_thumb_button, up, control=control)
    return box


def _paint_voter(canvas: Canvas, box: Box, judge: Player, voted: bool) -> None:
    canvas.fill(box, canvas.theme.accent if voted else canvas.theme.raised, box.h / 4)
    pieces.paint_avatar(canvas, box.inset(4).cut_left(box.h - 8)[0], judge)


def _paint_thumb_button(canvas: Canvas, box: Box, up: bool) -> None:
    canvas.fill(box, canvas.theme.good if up else canvas.theme.bad, 9)
    canvas.emoji(box, THUMBS[up])
