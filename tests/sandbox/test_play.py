import json
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from bot.sandbox.terminal import _Completer, rendered


def play(text, *options):
    command = [sys.executable, "-m", "bot", "play", *options]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    assert not done.stderr
    return done.stdout.decode()


def test_piped_lines_are_played_with_the_sample_party():
    assert "Brannoc: 3d8 (1, 2, 3) + 3 Str = 9" in play("\ufeff.dice d8=1,2,3\r\n/r 3dW+Str\r\n")


def test_json_answers_each_line_and_starts_empty(tmp_path):
    lines = [
        ".state",
        "",
        ".dice d6=1,2",
        "/r dice:d6+d4",
        "/nothing",
        "/r bogus:1",
        ".click Nothing",
        ".dice d6=7",
        "/r d6",
    ]
    state, blank, _, rolled, *mistakes = map(
        json.loads, play("\n".join(lines), "--json", "--db", str(tmp_path / "a")).splitlines()
    )
    assert (state, blank) == ({"fight": None, "creatures": {}}, {})
    assert (rolled["outcome"], rolled["unscripted"], rolled["unused"]) == ("done", [4], [6])
    assert [answer.get("outcome") for answer in mistakes] == ["failed", "failed", "failed", None, "failed"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("/init st", "/init start "),
        ("/attack target:Ogre mo", "mod:"),
        ("/attack target:O", "Ogre"),
        (".click N", ".click Next turn"),
    ],
)
async def test_completion(fight, typed, offered):
    completions = _Completer(fight.table).get_completions_async(Document(typed), CompleteEvent())
    assert offered in [completion.text async for completion in completions]


def test_markdown_is_rendered():
    text = rendered("-# **a\\*** `b*` ~~c~~", styled=True)
    assert text.plain == "a* b* c"
    assert "bold" in next(span.style for span in text.spans if span.start == 0)


def test_json_gives_each_attachments_path_and_alt_text(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    message = json.loads(play("/init start\n/map start size:4x3\n/map show", "--json").splitlines()[-1])["messages"][0]
    (attachment,) = message["attachments"]
    assert list(message["files"]) == [attachment["name"]] == ["map.png"]
    assert attachment["alt"] == "A map of 4 by 3 squares."
    assert Path(attachment["path"]).read_bytes().startswith(b"\x89PNG")


def test_the_path_of_an_attachment_is_printed():
    assert "-map.png (until you leave the table)" in play("/init start\n/map start size:4x3")
