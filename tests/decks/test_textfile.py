import pytest

from gamehost.base.errors import BadFile
from gamehost.decks.textfile import read_text

SAMPLES = {
    "Blame the café lobby.": "cp1252 cp850 cp437 mac_roman iso8859_1",
    "Let’s talk – “really” … €3.50": "cp1252",
    "It’s the “lobby”, isn’t it?": "cp1252 mac_roman",
    "Schöne Grüße, Herr Müller!": "cp1252 cp850 cp437 mac_roman",
    "Das ist für dich.": "cp1252 cp850",
    "¿Dónde está el niño?": "cp1252 cp850 cp437 mac_roman",
    "Où est la crème brûlée ? À côté.": "cp1252 cp850 mac_roman",
    "Não há solução.": "cp1252 cp850",
    "Rødgrød med fløde på bordet": "cp1252 cp850",
    "That costs £5 at 20°C.": "cp1252 cp850",
    "Zażółć gęślą jaźń": "cp1250 cp852 iso8859_2",
    "To wina złej pogody, proszę państwa.": "cp1250 cp852",
    "Příliš žluťoučký kůň úpěl": "cp1250 cp852",
    "Başkan ayı sattı. Suç değil.": "cp1254 cp857",
    "Prezidentas pardavė mėnulį už šimtą.": "cp1257",
    "Президент продал луну. Кому?": "cp1251 cp866 koi8_r",
    "Виноват кот.": "cp1251 cp866",
    "Ο πρόεδρος πούλησε το φεγγάρι.": "cp1253 cp737",
    "הנשיא מכר את הירח. למי?": "cp1255 cp862",
    "باع الرئيس القمر. لمن؟": "cp1256",
    "ประธานาธิบดีขายดวงจันทร์": "cp874",
    "大統領は月を売りました。誰に？": "cp932",
    "总统把月亮卖了。卖给谁了？": "gb18030",
    "總統把月亮賣了。賣給誰了？": "cp950",
    "대통령이 달을 팔았습니다. 누구에게?": "cp949",
}
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize("words", SAMPLES)
def test_text_reads_the_same_in_every_encoding_that_holds_it(tmp_path, words):
    text, path = f"kind,text\nresponse,{words}\n", tmp_path / "cards.csv"
    for encoding in (*SAMPLES[words].split(), *UNICODE):
        path.write_bytes(text.encode(encoding))
        assert read_text(path) == text, encoding


def test_one_unusual_character_is_enough_for_western_windows(tmp_path):
    for word in "“Hi” ‘Hi’ „Hallo“ «Oui» Hmm… a—b ¡Hola! Coke® Škoda Ça Œuvre Þór 5µm a\xa0b".split(
        " "
    ):
        (path := tmp_path / "a.txt").write_bytes(f"Blame {word} today.".encode("cp1252"))
        assert read_text(path) == f"Blame {word} today."


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_endings_and_accents_take_one_form(tmp_path, ending):
    (path := tmp_path / "a.txt").write_bytes(f"cafe\u0301{ending}two{ending}\x1a".encode())
    assert read_text(path) == "café\ntwo\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("café, résumé\n".encode() + "naïve".encode("cp1252"), "line 2 is in an encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not a text file"),
        (b"a" * 20_000_001, "limit of 20 MB"),
    ],
    ids=["mixed", "binary", "large"],
)
def test_what_cannot_be_read_is_refused_by_name(tmp_path, data, cause):
    (path := tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(BadFile, match=cause):
        read_text(path)
