from gamehost.base.text import PluralText, Text
from gamehost.registry.card_kind import Border, CardFrame, CardKind, CardRole

JOB = CardKind(
    key="job",
    name=Text("Job"),
    counted=lambda count: PluralText("{count:,} Job", "{count:,} Jobs", count),
    code_letter="J",
    role=CardRole.PROMPT,
    synonyms=("chore",),
    text_label=Text("What needs doing"),
    text_example=Text("Wash an elephant."),
    frame=CardFrame("#fff4e0", "#2a1a05", "#8a4b00", "#a35c08", "🧹", Border.DARK),
    pictures="🧹",
)
TOOL = CardKind(
    key="tool",
    name=Text("Tool"),
    counted=lambda count: PluralText("{count:,} Tool", "{count:,} Tools", count),
    code_letter="T",
    role=CardRole.REPLY,
    text_label=Text("Something to do it with"),
    text_example=Text("A teaspoon"),
    guest_hint=Text("Anything that can be carried."),
    frame=CardFrame("#e9f7f4", "#06231e", "#0b6154", "#157565", "🔧", Border.LIGHT),
    pictures="🔧",
)
