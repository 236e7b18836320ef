"""What a job can be made into. The command and the dialog both choose among these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gamehost.base.text import Joined, PluralText, Text
from gamehost.printing.job import Job
from gamehost.printing.options import Target
from gamehost.printing.page import Page, Steps
from gamehost.printing.pdf import write_pdf


@dataclass(frozen=True)
class Output:
    """The pages or pictures of a job, and the function that saves them."""

    pages: Sequence[Page]
    summary: Text
    write: Callable[[Path], Steps]


def output_of(job: Job, target: Target) -> Output:
    cards = PluralText("{count:,} card", "{count:,} cards", len(job.cards))
    if target is Target.PAGES:
        summary = Joined([cards if job.cards else "", _sheets(job, job.pages)], ", ")
        return Output(job.pages, summary, partial(write_pdf, job.pages, job.title))
    if target is Target.ALIGNMENT:
        from gamehost.printing.extras.alignment import alignment_pages

        pages = alignment_pages(job.options)
        return Output(pages, _sheets(job, pages), partial(write_pdf, pages, str(target.label)))
    from gamehost.printing.exports import pictures_of, write_pictures

    pictures = pictures_of(job, target)
    files = PluralText("{count:,} picture", "{count:,} pictures", len(pictures))
    pages = [picture.page for picture in pictures]
    return Output(pages, Joined([cards, files], ", "), partial(write_pictures, job, pictures))


def _sheets(job: Job, pages: Sequence[Page]) -> Text:
    duplex, paper = job.options.duplex, job.options.paper.label
    count = (len(pages) + 1) // 2 if duplex else len(pages)
    sheets = PluralText(
        "{count:,} sheet of {size}", "{count:,} sheets of {size}", count, size=paper
    )
    return Text("{sheets}, both sides", sheets=sheets) if duplex else sheets
