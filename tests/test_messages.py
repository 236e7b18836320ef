"""Static checks that every message in gamehost/ can be extracted, translated and filled in."""

import ast
import re
from string import Formatter

import pytest

from messages import KEYWORDS, SOURCE, called_name, string_literal

IMMEDIATE = {"tr", "tr_plural", "tr_context", "tr_verbatim"}
PLURAL = {"tr_plural", "PluralText", "PluralReason"}


def _calls(node, at_import=True, wrapper=False):
    """Each call, whether importing runs it, and whether it is in a definition of a keyword."""
    if isinstance(node, ast.Call):
        yield node, at_import, wrapper
    wrapper = wrapper or (isinstance(node, ast.ClassDef) and node.name in KEYWORDS)
    function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from _calls(child, at_import and not (function and field == "body"), wrapper)


def _placeholders(message):
    for _, field, spec, _ in Formatter().parse(message):
        if field is not None:
            yield re.match(r"[^.\[]*", field)[0]
            yield from _placeholders(spec)


def _fault_in(call):
    name = called_name(call)
    if name == "Refused" and isinstance(call.args[0], ast.Call):
        return None  # it is given a ready-made reason
    literals = list(map(string_literal, call.args[: len(KEYWORDS[name])]))
    if len(literals) < len(KEYWORDS[name]) or not all(literals):
        return "the message is not a literal"
    if len(call.args) != len(literals) + (name in PLURAL):
        return "wrong number of positional arguments"
    try:
        used = {field for text in literals[name == "tr_context" :] for field in _placeholders(text)}
    except ValueError as error:
        return str(error)
    if not all(field.isidentifier() for field in used):
        return "a placeholder has no name"
    given = {keyword.arg for keyword in call.keywords}
    used -= {"count"} if name in PLURAL else set()
    if name != "TextTemplate" and None not in given and used != given:
        return f"it uses {sorted(used)} but is given {sorted(given)}"
    return None


def faults_in_source(source):
    for call, at_import, wrapper in _calls(ast.parse(source)):
        if called_name(call) in IMMEDIATE and at_import:
            yield f"{call.lineno}: translated at import; use a Text"
        if called_name(call) in KEYWORDS and not wrapper and (fault := _fault_in(call)):
            yield f"{call.lineno}: {fault}"


def test_every_message_is_a_literal_with_the_values_that_it_names():
    faults = [
        f"{path.relative_to(SOURCE)}:{fault}"
        for path in sorted(SOURCE.rglob("*.py"))
        if path != SOURCE / "base" / "text.py"
        for fault in faults_in_source(path.read_bytes())
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "source",
    [
        'Text(f"Hello {name}")',
        'Text("Hello " + name)',
        "Refused(message)",
        'Text("Yes" if sure else "No")',
        'Text("")',
        'Text("Hello {}")',
        'Text("Hello {0}", name)',
        'Text("Hello {name")',
        'Text("Hello {name}")',
        'Text("Hello", name=name)',
        'PluralText("{count} card", many, 2)',
        'PluralText("{count} card", "{count} cards", 2, count=2)',
        'LABEL = tr("Hello")',
        'class Page: label = tr("Hello")',
        'def greet(words=tr("Hello")): ...',
    ],
)
def test_a_bad_call_is_caught(source):
    assert len(list(faults_in_source(source))) == 1


@pytest.mark.parametrize(
    "source",
    [
        'Text("Hello " "{name}, at {time:%H:%M}", name=name, time=now)',
        'Text("Hello {name}", **values)',
        'PluralText("One card for {name}", "{count:,} cards for {name}", 2, name=name)',
        'label = lambda: tr_context("verb", "Open")',
        "class Refused:\n def __init__(self, message): self.reason = Reason(message)",
    ],
)
def test_a_good_call_passes(source):
    assert not list(faults_in_source(source))
