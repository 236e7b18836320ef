from gamehost.base.text import Text, tr
from gamehost.controller.actions import CommonAction
from gamehost.controller.bot import Bot, any_of, usually_next
from gamehost.controller.tutorial import Slide
from gamehost.ui.front_end import FrontEnd
from gamehost.ui.pages.setup_form import SetupForm
from gamehost.ui.stage.chrome import add_chrome
from gamehost.ui.stage.front_page import add_front_page
from gamehost.ui.stage.pieces import paint_nameplate
from gamehost.ui.stage.scene import GAP
from tests.toy_game.controller import JobsAction, JobsController, front_page
from tests.toy_game.rules import HAND_SIZE, JobsSetup


def compose(scene, view):
    add_chrome(scene, view, "")
    if view.front_page:
        add_front_page(scene, view.front_page)
        return
    scoreboard, main = scene.scoreboard()
    for row, (player, points) in zip(scoreboard.rows(10, GAP), view.scores, strict=False):
        scene.add(row, paint_nameplate, player, str(points))
    job, tools = main.rows(2, GAP)
    scene.deal(job, view.job)
    if view.tool:
        scene.deal(tools, view.tool)
        return
    for place, cell in enumerate(tools.columns(HAND_SIZE, GAP)):
        control = view.control(CommonAction.CARD, index=place)
        if view.hand:
            scene.deal(cell, view.hand[place], control=control)
        else:
            scene.deal_face_down(cell, "tool", "", control=control)


class JobsForm(SetupForm):
    def setup(self, table, seed):
        return JobsSetup(players=tuple(name for name, _ in table), seed=seed)


def choose(view, chance):
    return usually_next(view, chance, JobsAction.REJECT) or any_of(view, chance, CommonAction.CARD)


FRONT_END = FrontEnd(
    controller=JobsController,
    compose=compose,
    front_page=front_page,
    setup_form=JobsForm,
    slides=lambda: [Slide(tr("Apply"), tr("Pick a Tool, and say how it does the Job."), "🔧🧹")],
    keys=[("1–2", Text("Pick a Tool")), ("N", Text("Not hired"))],
    bot=Bot(choose),
)
