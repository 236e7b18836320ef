"""Edits QPdfWriter's output with pypdf, to do what Qt cannot.

Only the objects that change are parsed, and the rest are copied as they are. `pypdf.PdfWriter`
would parse them all, which takes half as long again as the whole print.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from typing import BinaryIO, cast

from pypdf import PdfReader, generic
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, StreamObject

from gamehost.art.box import Box
from gamehost.printing.options import PT

_OVERHANG = 20  # points that a drawing may reach past its box, as bleed does
_EMPTY_STROKE = b"\nq\nh f\nQ"  # Qt closes a path that it never began, and readers complain
_ROW = b"%010d 00000 n \n"  # of the table of where each object starts
_Change = tuple[IndirectObject, generic.PdfObject | None]  # None removes the object


def write_with_forms(pdf: bytes, stamps: Sequence[Box], file: BinaryIO) -> None:
    """`pdf` ends with a page for each stamp, and then one with all their placeholders."""
    reader = PdfReader(BytesIO(pdf), strict=True)
    starts = dict(sorted(reader.xref[0].items(), key=lambda item: item[1]))
    spans = dict(zip(starts, pairwise([*starts.values(), pdf.rindex(b"xref\n0 ")]), strict=True))
    rows = [b"0000000000 65535 f \n"] * (max(starts) + 1)
    file.write(pdf[: min(starts.values())])
    for reference, changed in _changes(reader, stamps):
        del spans[reference.idnum]
        if changed is not None:
            rows[reference.idnum] = _ROW % file.tell()
            file.write(b"%d 0 obj\n" % reference.idnum)
            changed.write_to_stream(file)
            file.write(b"\nendobj\n")
        reader.resolved_objects.clear()  # or it would keep every drawing, unpacked
    for number, (start, end) in spans.items():
        rows[number] = _ROW % file.tell()
        file.write(pdf[start:end])
    table = file.tell()
    file.write(b"xref\n0 %d\n%strailer\n" % (len(rows), b"".join(rows)))
    reader.trailer.write_to_stream(file)
    file.write(b"\nstartxref\n%d\n%%%%EOF\n" % table)


def _changes(reader: PdfReader, stamps: Sequence[Box]) -> Iterator[_Change]:
    tree = (link := reader.root_object.raw_get("/Pages")).get_object()
    *pages, index = tree["/Kids"]
    kept = len(pages) - len(stamps)
    images = sorted(index["/Resources"]["/XObject"].values(), key=lambda image: image.idnum)
    for image, page, box in zip(images, pages[kept:], stamps, strict=True):
        keys = page.get_object()
        yield from [(image, _form(keys, box)), (keys.raw_get("/Contents"), None), (page, None)]
    tree[NameObject("/Kids")] = ArrayObject(pages[:kept])
    tree[NameObject("/Count")] = generic.NumberObject(kept)
    yield from [(link, tree), (index, None)]
    for number, start in reader.xref[0].items():
        late = start > reader.xref[0][index.idnum]  # Qt writes the fonts after the last page
        if late and isinstance(font := reader.get_object(number), dict) and "/ToUnicode" in font:
            table = font["/ToUnicode"]
            table.set_data(b"\n".join(map(_usual_characters, table.get_data().split(b"\n"))))
            yield table.indirect_reference, table


def _form(page: DictionaryObject, box: Box) -> StreamObject:
    """The page as a form. An image fills the unit square, so the box is mapped onto that."""
    form = cast(StreamObject, page["/Contents"])
    if _EMPTY_STROKE in (drawing := form.get_data()):
        form.set_data(drawing.replace(_EMPTY_STROKE, b""))
    top, w, h = cast(ArrayObject, page["/MediaBox"])[3], box.w / PT, box.h / PT
    bounds = -_OVERHANG, top - h - _OVERHANG, w + _OVERHANG, top + _OVERHANG
    matrix = 1 / w, 0, 0, 1 / h, 0, 1 - top / h
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/Resources")] = page.raw_get("/Resources")
    form[NameObject("/BBox")] = ArrayObject(map(generic.FloatObject, bounds))
    form[NameObject("/Matrix")] = ArrayObject(map(generic.FloatObject, matrix))
    return form


def _usual_characters(line: bytes) -> bytes:
    """Mends a line of a font's table, so that searching and copying give what was typed.

    Where one glyph serves two characters, Qt names the rarer: a tab, a radical, an Arabic form.
    """
    glyphs, bracket, codes = line.partition(b"[")
    for code in codes.rstrip(b"] ").split():
        rare = bytes.fromhex(code[1:-1].decode()).decode("utf-16-be", "ignore")
        if rare == "\t" or "\u2f00" <= rare < "\u2fe0" or "\ufb00" <= rare < "\uff00":
            usual = unicodedata.normalize("NFKC", rare).replace("\t", " ")
            if len(usual) == 1 and usual <= "\uffff":
                codes = codes.replace(code, b"<%04X>" % ord(usual))
    return glyphs + bracket + codes
