"""The practice turn of Exception!, and the nudges for a speaker who has dried up."""

from gamehost.base.text import Text, tr
from gamehost.controller.practice import Exercise, PracticeScript
from gamehost.decks.deck import Card

BREAKING_NUDGES = (
    Text("Tell us about the day you met one. Invent the day if you must."),
    Text("Pick one word of the Rule, and insist that it means something else."),
    Text("Picture your card obeying the Rule. Describe the disaster."),
    Text("Quote a study. You may conduct it now, in your head."),
    Text("Speak as the card: how does this Rule make it feel?"),
    Text("Ask the judge: “Would you say that to its face?”"),
)
PROVING_NUDGES = (
    Text("Say that the Rule was first written about your card, and tell us when."),
    Text("Name someone who doubted the Rule, until they met your card."),
    Text("Begin with “Nobody has ever”, and see where it takes you."),
    Text("Give three reasons. The third can be the first again, but louder."),
)


def script() -> PracticeScript:
    return PracticeScript(
        idea=tr("Here is a Rule. You must argue that your card breaks it."),
        example=Exercise(
            Card("rule", tr("You should always face your problems."), art="😤🧗"),
            (Card("exception", tr("A skunk"), art="🦨"),),
        ),
        speech=tr(
            "A skunk. My uncle had a problem with one, and he faced it. It did not face him. "
            "That was nine years ago, and he still has the bus to himself. Some problems, my "
            "friends, should be admired from another county."
        ),
        exercise=Exercise(
            Card("rule", tr("Any present is better than no present."), art="🎁"),
            (
                Card("exception", tr("Forty live crabs"), art="🦀"),
                Card("exception", tr("A drum kit for a toddler"), art="🥁👶"),
                Card("exception", tr("Half a sandwich"), art="🥪"),
            ),
        ),
        task=tr("Name the card, and tell us why it shows that the Rule is wrong."),
        question=tr("Did that break the Rule?"),
        in_the_game=tr("In the game everyone pitches, and whoever picked the Rule names the best."),
        nudges=lambda card: BREAKING_NUDGES,
    )
