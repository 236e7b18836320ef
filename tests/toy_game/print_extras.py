from gamehost.base.text import tr
from gamehost.printing.extras.pages import PrintExtras
from gamehost.printing.options import PT
from gamehost.printing.page import INK


def paint_time_sheet(canvas, box, ink):
    canvas.write(box, tr("Tick a box each time that you are hired."), 18 * PT, INK)


PRINT_EXTRAS = PrintExtras(score_sheet=paint_time_sheet)
