import pytest

import bot.systems  # noqa: F401 - each game declares its own facts
from bot.combat.events import Fact, Who
from bot.combat.events.fight import Delayed, Left, MonsterInitiative
from bot.combat.events.health import Gauge, Healed, Part, ShareOfMaximum, Staggered
from bot.combat.events.history import Undone
from bot.wording import GM, PLAYER, Reader, sentence, words

KIT, OGRE, SHADE = Who("1", "K*t", True, False), Who("2", "Ogre", False, False), Who("3", "Shade", False, True)


def test_every_fact_has_its_own_words():
    assert [kind for kind in Fact.members.values() if words.dispatch(kind) is words.dispatch(Fact)] == []


def test_a_template_cannot_name_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="whom"):
        sentence(Left, "{whom} leaves.")


def test_what_names_a_hidden_creature_is_left_out_but_not_what_followed_from_it():
    event = Delayed(SHADE, children=[Staggered(KIT)])
    assert GM.lines([event]) == ["Shade delays.", "K\\*t is staggered."]
    assert PLAYER.lines([event]) == Reader(numbers=True, hidden=False).lines([event]) == ["K\\*t is staggered."]


def test_an_enclosing_event_decides_who_reads_its_children():
    event = MonsterInitiative(OGRE, children=[Delayed(OGRE)])
    assert (GM.lines([event]), PLAYER.lines([event])) == (["Ogre delays."], [])


def test_an_undo_does_not_tell_how_much_was_hidden():
    assert PLAYER.lines([Undone(children=[Delayed(SHADE)] * 9 + [Left(KIT)])]) == PLAYER.lines(
        [Undone(children=[Left(KIT)])]
    )
    assert PLAYER.lines([Undone(children=[Delayed(SHADE)])]) == []


@pytest.mark.parametrize(
    ("who", "step", "text"),
    [
        (OGRE, ShareOfMaximum("7", "recovery"), "Ogre heals · hurt"),
        (KIT, Part("1d6 (3) + 4", owner=OGRE), "K\\*t heals **7** · 20/28 HP"),
        (OGRE, Part("1d6 (3) + 4", owner=KIT), "Ogre heals 1d6 (3) + 4 = **7** · hurt"),
    ],
)
def test_healing_gives_away_no_monsters_numbers(who, step, text):
    assert PLAYER.lines([Healed(who, 7, Gauge(who, 20, 28, "hurt"), [step])]) == [text]
