"""The audience's straw poll. It is shown, and changes no score."""

from collections import Counter

from gamehost.controller.view import Tally
from gamehost.phones.screen import Poll


class AudiencePoll:
    """The open poll, and its votes."""

    def __init__(self) -> None:
        self.poll: Poll | None = None
        self.number = 0  # the audience's input epoch
        self.votes: dict[str, int] = {}  # by phone

    def follow(self, poll: Poll | None) -> None:
        if (poll and poll.subject) != (self.poll and self.poll.subject):
            self.number, self.votes = self.number + 1, {}
        self.poll = poll

    def result(self) -> Tally:
        if not self.poll or not self.votes:
            return ()
        tally = Counter(self.votes.values())
        return tuple((option, tally[place]) for place, option in enumerate(self.poll.options))
