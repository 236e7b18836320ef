"""What SPICEY's stage shows at a crowded table."""

from dataclasses import replace

from tests.support.full_tables import views_of
from tests.support.legibility import SIZES, composers, walk
from tests.ui.test_listening_legibility import heard


def test_every_judge_who_shares_a_card_is_named(stage):
    view = next(view for view in views_of("eight-judges") if view.step == "answer")
    cards = list(dict.fromkeys(judge.criteria for judge in view.judges))
    for hands in ("01234444", "01223344"):
        pairs = zip(view.judges, hands, strict=True)
        judges = tuple(replace(judge, criteria=cards[int(card)]) for judge, card in pairs)
        walk(stage, composers([heard(replace(view, judges=judges))]), SIZES[:2])
        text = " ".join(written.text for _, written in stage.written())
        assert [j.player.name for j in judges if j.player.name[:7] not in text] == []
