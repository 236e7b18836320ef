from collections import Counter

from gamehost.engine.chance import Pile, seeds


def test_the_generator_is_splitmix64():
    assert seeds(1234567, 3) == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_every_order_is_about_as_likely():
    orders = Counter(Pile.shuffled(range(3), seed).cards for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
