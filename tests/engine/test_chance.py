from collections import Counter

from gamehost.engine.chance import Pile, seeds
from tests.support.games import face_down


def test_the_generator_is_splitmix64():
    assert seeds(1234567, 3) == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_every_order_is_about_as_likely():
    orders = Counter(face_down(Pile.shuffled(range(3), seed)) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_draw_copies_no_cards():
    before = Pile.shuffled(range(1000), 1)
    (after := before.copy()).discard(after.draw())
    assert after.order is before.order
    assert (len(face_down(before)), len(face_down(after)), len(after)) == (1000, 999, 1000)
