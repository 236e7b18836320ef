"""Small painted parts that the screens of every game share."""

from gamehost.art.box import Box
from gamehost.art.canvas import STAGE_FLOOR, Canvas
from gamehost.art.picture import paint_scene, rays
from gamehost.art.selfie import paint_selfie
from gamehost.art.text_layout import SLIGHT_SQUEEZE, Align, Run, width_of
from gamehost.art.theme import WHITE, Theme
from gamehost.base.text import tr
from gamehost.controller.view import Player
from gamehost.ui.keys import key_label

RADIUS = 14
POLL_HEIGHT = 60
_ARROWS = {"Up": 0, "Right": 90, "Down": 180, "Left": 270}


def write_display(canvas: Canvas, box: Box, text: str, size: float, colour: str) -> None:
    """Writes centred text in the theme's display face."""
    canvas.write(box, text, size, colour, canvas.theme.faces.display, "centre")


def key_width(key: str, height: float, theme: Theme) -> float:
    if len(label := key_label(key)) <= 1 or key in _ARROWS:
        return height if key else 0
    return width_of(label, theme.faces.narrow, 30) + 22


def paint_key(canvas: Canvas, box: Box, key: str) -> None:
    theme, lip, label = canvas.theme, box.h * 0.08, key_label(key)
    cap = box.cut_top(box.h - lip)[0]
    canvas.fill(box, "#8d93a6", box.h / 5)
    canvas.fill(cap, WHITE, box.h / 5)
    canvas.outline(box, theme.ink, 2, box.h / 5)
    if key in _ARROWS:
        x, y, size = cap.centre.x(), cap.centre.y(), cap.h * 0.27
        corners = [(x, y - size), (x + size, y + size * 0.7), (x - size, y + size * 0.7)]
        with canvas.turned(cap, _ARROWS[key]):
            canvas.polygon(corners, theme.ink)
    elif len(label) > 1:
        canvas.write(cap.inset(4, 0), label, 30, theme.ink, align="centre")
    else:
        canvas.write(cap.inset(2, 0), label, cap.h * 0.76, theme.ink, theme.faces.bold, "centre")


def paint_number(canvas: Canvas, box: Box, number: int, fill: str = WHITE) -> None:
    disc = box.square()
    canvas.oval(disc, canvas.theme.ink)
    canvas.oval(disc.inset(2), fill)
    write_display(canvas, disc, str(number), disc.h * 0.7, canvas.theme.ink)


def paint_avatar(canvas: Canvas, box: Box, player: Player) -> None:
    disc = box.square()
    canvas.oval(disc, player.colour)
    if not (player.selfie and paint_selfie(canvas, disc.inset(disc.w * 0.05), player.selfie)):
        canvas.emoji(disc.inset(disc.w * 0.05), player.avatar)
    if player.asleep or player.away:
        badge = disc.cut_top(disc.h * 0.48)[0].cut_right(disc.w * 0.48)[0]
        canvas.oval(badge.square(), WHITE)
        canvas.emoji(badge.square().inset(badge.h * 0.08), "☕" if player.away else "💤")


def least_width(text: str, theme: Theme) -> float:
    """For one line that can still be read from the sofa."""
    return width_of(text, theme.faces.narrow, STAGE_FLOOR) * SLIGHT_SQUEEZE + 1


def paint_button(canvas: Canvas, box: Box, label: str, key: str, fill: str, ink: str) -> None:
    canvas.fill(box, fill, RADIUS)
    height = min(box.h - 14, 52)
    inner = box.inset(min(16, (box.h - height) / 2), 0)
    if key:
        cap, inner = inner.cut_left(key_width(key, height, canvas.theme), 8)
        paint_key(canvas, cap.middle(cap.w, height), key)
    canvas.write(inner.inset(2), label, min(44, box.h * 0.5), ink, align="centre")


def paint_pips(canvas: Canvas, box: Box, points: int, target: int, on: str, off: str) -> None:
    """Won points are solid and the rest hollow, so the score does not rest on colour."""
    for place, pip in enumerate(box.columns(target, 5)):
        if place < points:
            canvas.fill(pip, on, pip.h / 2)
        else:
            canvas.outline(pip, off, 2, pip.h / 2)


def paint_label(
    canvas: Canvas, box: Box, text: str, size: float = 30, align: Align = "left"
) -> None:
    canvas.write(box, text, size, canvas.theme.dim, align=align)


def paint_title(canvas: Canvas, box: Box, title: str, line: str, size: float) -> None:
    theme = canvas.theme
    heading = Run(title, theme.faces.display, theme.accent)
    under = Run(line, theme.faces.narrow, theme.text, 0.4)
    canvas.write_runs(box, [heading, under], size, "centre")


def paint_nameplate(
    canvas: Canvas, box: Box, player: Player, key: str = "", words: str = ""
) -> None:
    theme = canvas.theme
    canvas.fill(box, player.colour, RADIUS)
    inner = box.inset(6)
    if key:
        cap, inner = inner.cut_left(inner.h, 6)
        paint_key(canvas, cap, key)
    if inner.w > 330:
        face, inner = inner.cut_left(inner.h, 4)
        paint_avatar(canvas, face, player)
    canvas.write(inner.inset(4, 0), words or player.name, box.h * 0.62, theme.ink)


def paint_choosing(canvas: Canvas, box: Box, player: Player) -> None:
    """In place of a hand that is on its owner's phone."""
    canvas.fill(box, canvas.theme.panel, 26)
    face, words = box.middle(min(box.w - 60, 1100), min(box.h - 40, 340)).cut_left(
        min(box.h - 40, box.w / 4, 340), 30
    )
    paint_avatar(canvas, face, player)
    line = tr("Choosing a card together") if player.team else tr("Choosing a card on their phone")
    paint_title(canvas, words, player.name, line, 130)


def paint_sign(canvas: Canvas, box: Box, emoji: str) -> None:
    """Keeps the dial's place while there is no countdown."""
    canvas.oval(box.square().inset(2), canvas.theme.panel)
    canvas.emoji(box.square().inset(min(box.w, box.h) / 6), emoji)


def paint_highlight(canvas: Canvas, box: Box) -> None:
    canvas.outline(box, canvas.theme.accent, 8, 28)


def paint_picture(canvas: Canvas, box: Box, pictures: tuple[str, ...]) -> None:
    with canvas.clipped(box.inset(3), 24):
        paint_scene(canvas, box, pictures, "".join(pictures), muted=canvas.theme.formal)
    canvas.outline(box, canvas.theme.paper, 7, 26)


def paint_portrait(canvas: Canvas, box: Box, player: Player | None) -> None:
    """The winner with a crown, or a cricket if nobody won."""
    with canvas.clipped(box.inset(3), 24):
        canvas.fill(box, player.colour if player else "#b9bfcc")
        with canvas.saved() as painter:
            painter.setOpacity(0.35)
            rays(canvas, box, WHITE)
        if player:
            _paint_crowned(canvas, box, player)
        else:
            canvas.emoji(box.middle(min(box.w, box.h) * 0.8), "🦗")
    canvas.outline(box, canvas.theme.paper, 7, 26)


def _paint_crowned(canvas: Canvas, box: Box, player: Player) -> None:
    """The crown rests on a medallion, as no two avatars have their heads in the same place."""
    side = min(box.w * 0.84, box.h * 0.68)
    disc = box.middle(side).moved(0, side * 0.155)
    canvas.oval(disc, canvas.theme.ink)
    canvas.oval(disc.inset(side * 0.018), canvas.theme.paper)
    if not (player.selfie and paint_selfie(canvas, disc.inset(side * 0.04), player.selfie)):
        canvas.emoji(disc.middle(side * 0.84).moved(0, side * 0.01), player.avatar)
    canvas.emoji(disc.middle(side * 0.5).moved(0, -side * 0.6), "👑")


def paint_stamp(canvas: Canvas, box: Box, word: str, colour: str) -> None:
    plate = box.middle(box.w * 0.9, min(box.h * 0.68, box.w * 0.46))
    with canvas.turned(plate, -7):
        canvas.fill(plate, colour, 24)
        canvas.outline(plate.inset(10), WHITE, 7, 17)
        write_display(canvas, plate.inset(32, 20), word, 220, WHITE)


def paint_poll_strip(canvas: Canvas, box: Box) -> Box:
    """The strip that shows what the audience thought. Returns the room left for the result."""
    canvas.fill(box, canvas.theme.panel, RADIUS)
    label, rest = box.inset(8, 6).cut_left(170 if canvas.theme.high_contrast else 126, 6)
    write_display(canvas, label, tr("AUDIENCE"), 30, canvas.theme.accent)
    return rest


def paint_row(
    canvas: Canvas, box: Box, player: Player, focused: bool, faded: bool = False
) -> tuple[Box, Box, Box]:
    """A player's place on a scoreboard. Returns the avatar's box and two lines to write on."""
    theme = canvas.theme
    canvas.fill(box, theme.raised if focused else theme.panel, RADIUS)
    if focused:
        canvas.outline(box, theme.accent, 3, RADIUS)
    inner = box.inset(10, max(2, (box.h - 70) / 4, (box.h - 104) / 2))
    face, words = inner.cut_left(min(inner.h - 6, 78), 10)
    with canvas.saved() as painter:
        painter.setOpacity(0.35 if faded else 1)
        paint_avatar(canvas, face, player)
    top, bottom = words.cut_right(4)[1].cut_top(max(words.h / 2, words.h - 42))
    return face, top, bottom
