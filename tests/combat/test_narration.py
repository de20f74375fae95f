from bot.app.timeline import gist
from bot.combat.narration import read, secret


def test_a_quoted_secret_leaves_no_empty_quote():
    (line,) = gist([secret("Ogre rolls 12")])
    assert read(line, numbers=False, hidden=False) == ""
    assert read(line, numbers=True, hidden=True) == "> Ogre rolls 12"
