"""What SPICEY gives the window."""

from gamehost.base.text import Text
from gamehost.games.spicey.bot import BOT
from gamehost.games.spicey.controller.controller import SpiceyController
from gamehost.games.spicey.setup_form import SpiceyForm
from gamehost.games.spicey.stage.screens import compose
from gamehost.games.spicey.tutorial import slides
from gamehost.ui.front_end import FrontEnd

FRONT_END = FrontEnd(
    controller=SpiceyController,
    compose=compose,
    setup_form=SpiceyForm,
    slides=slides,
    bot=BOT,
    keys=(
        ("A L G…", Text("Buzz in: the key by your name")),
        ("1–5", Text("Pick a card, or Criteria")),
        (Text("Bksp"), Text("Cancel a mistaken buzz")),
        ("1 2 3…", Text("A Judge’s thumb up, or talk back")),
        ("Q W E…", Text("A Judge’s thumb down")),
        (Text("Up, Down"), Text("The same for all the rest")),
        ("M", Text("Mercy")),
        ("H", Text("More hands")),
    ),
)
