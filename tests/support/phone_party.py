"""The real window with phones turned on, and the phones that visit it."""

from tests.support.games import new_log
from tests.support.phone import Phone, until
from tests.support.player import Host


class Room(Host):
    def __init__(self, window):
        super().__init__(window)
        self.phones = []

    def turn_on(self):
        self.url = self.window.phones.turn_on("127.0.0.1", 0)
        return self

    def close(self):
        for phone in self.phones:
            phone.close()
        self.window.phones.close()

    @property
    def hub(self):
        return self.window.phones.hub

    @property
    def show(self):
        return self.window.controller

    def guest(self, name):
        return next(guest for guest in self.hub.guests.by_key.values() if guest.name == name)

    def phone(self, **details):
        """One that has yet to connect."""
        self.phones.append(Phone(self.url, **details))
        return self.phones[-1]

    def join(self, name, **details):
        phone = self.phone().connect()
        assert phone.join(name, **details) == ""
        return phone

    def play(self, game, on_phones, *args, **options):
        """Starts a game, and returns the phones of those named."""
        self.window.play(new_log(game, *args, **options))
        return [self.join(name) for name in on_phones.split()]

    def tap(self, phone, words):
        self.clock.advance(0.5)
        assert phone.tap(words) == ""

    def reach(self, step):
        """Presses Next at the laptop until the game is at this step."""
        for _ in range(10):
            if self.view.step == step:
                return
            self.key("Space")
        raise AssertionError(f"the game is at {self.view.step}")

    def answer(self, phone):
        """From before the buzzers open, to this phone's Answer."""
        self.reach("countdown")
        self.tap(phone, "Buzz!")
        self.clock.advance(0.2)
        if self.view.step == "claim":
            self.tap(phone, phone.hand[0])

    def sleep(self, phone, name):
        phone.close()
        until(lambda: not self.hub.crowd.reaches(name))
