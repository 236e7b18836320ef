"""What a job can be made into. The command and the dialog both choose among these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gamehost.decks.phrases import plural
from gamehost.printing.job import Job
from gamehost.printing.options import PAPERS
from gamehost.printing.page import Page, Steps
from gamehost.printing.pdf import write_pdf

PAGES, ALIGNMENT = "pages", "alignment"  # the others are options.EXPORTS


@dataclass(frozen=True)
class Output:
    pages: Sequence[Page]
    summary: str
    write: Callable[[Path], Steps]
    puts_cards_on_paper: bool = False


def output_of(job: Job, name: str) -> Output:
    cards = plural(len(job.cards), "card")
    if name == PAGES:
        summary = f"{cards}, {_sheets(job, job.pages)}" if job.cards else _sheets(job, job.pages)
        return Output(job.pages, summary, partial(write_pdf, job.pages, job.title), True)
    if name == ALIGNMENT:
        from gamehost.printing.extras.alignment import alignment_pages

        pages = alignment_pages(job.options)
        return Output(pages, _sheets(job, pages), partial(write_pdf, pages, "Alignment test"))
    from gamehost.printing.exports import pictures_of, write_pictures

    pictures = pictures_of(job, name)
    return Output(
        [picture.page for picture in pictures],
        f"{cards}, {plural(len(pictures), 'picture')}",
        partial(write_pictures, job, pictures),
    )


def _sheets(job: Job, pages: Sequence[Page]) -> str:
    paper, duplex = PAPERS[job.options.paper].name, job.options.duplex
    count = (len(pages) + 1) // 2 if duplex else len(pages)
    return f"{plural(count, 'sheet')} of {paper}{', both sides' * duplex}"
