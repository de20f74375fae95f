"""Random commands in every game, and what must hold whatever they are."""

import asyncio
import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.app import offers, timeline
from bot.app.application import App
from bot.app.commands import (
    acting,
    actions,
    amending,
    config,
    effects,
    features,
    health,
    history,
    maps,
    monsters,
    moves,
    moving,
    roster,
    sheets,
    turns,
)
from bot.app.results import token_of
from bot.app.unit_of_work import Request, UnitOfWork
from bot.combat.stat_block import Feature
from bot.dice import FairDice, ScriptedDice
from bot.errors import Refusal
from bot.store.database import Database
from bot.store.models import Caller
from bot.systems import GAMES
from bot.views import log, results, tracker
from tests.combat.abilities.gifts import GIFTS

SECRET = re.compile(r"zyx|(?<![\d@#&])7\d{3}(?!\d)", re.IGNORECASE)  # the hidden creature, and the ogre's HP
NAMES = st.sampled_from(["Aria", "Bo", "Ogre", "Rat 1", "Rat 2", "Zyxling", "Wolf"])
GROUPS = NAMES | st.sampled_from(["party", "foes", "Rat", "Aria, Ogre"])
COUNTS = st.sampled_from([5, 10, 10, 15])
EFFECTS = ["marked (1 round)", "persistent 2 fire", "dazed (save ends)", "bless: +1 attack (end of my next turn)"]
OWNERS = ("Aria", "Bo", "Ogre", "Rat", "Zyxling")
OWNED = st.sampled_from(OWNERS)
ACTIONS = {
    "Claw": {"damage": "1d4"},
    "Breath": {"damage": "2 fire", "uses": "encounter"},
    "Blast": {"damage": "1", "effect": "push 1", "area": "burst 1", "range": "6"},
    "Rake": {"does": "Claw, Claw"},
}
PLACES = ["A1", "F5", "C2", "D3", "se 2", "away", "flank Ogre", "far away", "nearby"]
GM, ANN, BOB = 1, 2, 3
ids = count(10**6)


class Fight(RuleBasedStateMachine):
    loop = database = game = None

    @initialize(
        seed=st.integers(0, 1000),
        blocks=st.booleans(),
        mapped=st.booleans(),
        gifts=st.lists(st.tuples(OWNED, GIFTS), min_size=6, max_size=14),
    )
    def set_up(self, seed, blocks, mapped, gifts):
        self.app, self.server = App(self.database, FairDice(Random(seed).randbytes)), next(ids)
        self.round, self.had_turn, self.owed, self.result = 0, set(), set(), None
        example = self.game.example
        for user, command in [
            (GM, config.SetSystem(self.game.key)),
            (ANN, sheets.CreateSheet("Aria", "", example)),
            (BOB, sheets.CreateSheet("Bo", "", example)),
            (GM, roster.Start(blocks=blocks)),
            (ANN, roster.Join(10)),
            (BOB, roster.Join()),
            (GM, roster.Add("Ogre", 1, 10, f"{example}, hp 7777")),
            (GM, roster.Add("Rat", 2, None, f"{example}, hp 3")),
            (GM, roster.Add("Zyxling", 1, 12, example, hidden=True)),
            *((GM, actions.SetAction(name, owner, **phrases)) for owner in OWNERS for name, phrases in ACTIONS.items()),
            (ANN, monsters.CreateMonster("Wolf", "", example)),
            (GM, turns.Next()),
        ]:
            assert self.do(user, command), command
        if mapped and self.do(GM, maps.StartMap(layout="....../..#.../..#.~./....../......")):
            assert self.do(GM, moving.Place("party", "B2"))
            assert self.do(GM, moving.Place("foes", "D4"))
        for owner, gift in gifts:
            self.give(owner, gift)

    def wait(self, coroutine):
        return self.loop.run_until_complete(coroutine)

    def request(self, user):
        return Request(next(ids), Caller(user=user, server=self.server, channel=self.server, manager=user == GM))

    def look(self, user=GM):
        return self.wait(UnitOfWork(self.database, ScriptedDice(), self.request(user), 0).look())

    def stored(self):
        return self.wait(self.database.read("SELECT * FROM records WHERE server = ? ORDER BY key", self.server))

    def do(self, user, command, rewinds=False):
        before, fight = self.stored(), self.look().fight
        try:
            result = self.result = self.wait(self.app.run(self.request(user), command))
        except Refusal as refusal:
            assert self.stored() == before
            assert user == GM or not SECRET.search(re.sub("`.*?`", "", str(refusal)))
            return None
        for reply in results.replies(result):
            shown = " ".join([reply.text, *(button.label for button in reply.buttons)])
            assert (reply.private and user == GM) or not SECRET.search(shown), shown
        after = self.look()
        assert after.channel == result.context.channel
        assert after.scene.combatants == result.context.scene.combatants
        self.count_turns(fight, after, rewinds)
        return result

    def count_turns(self, before, context, rewinds):
        fight = context.fight
        if rewinds or not fight or not before:
            self.round, self.had_turn, self.owed = fight.round if fight else 0, set(), set()
            return
        # One who falls may die, or be moved by the game's rules, before their place comes.
        standing = {c.id for c in context.scene.combatants if c.status == "up"}
        self.owed &= standing
        if fight.round != self.round:
            assert not self.owed - self.had_turn, "a turn was skipped"
            self.round, self.had_turn = fight.round, set()
            self.owed = {
                c.id for c in context.scene.combatants if c.id in standing and context.scene.turns.takes_turn(c)
            }
            before.acting = []
        for creature in set(fight.acting) - set(before.acting):
            assert creature not in self.had_turn or creature in before.resuming, "a turn was repeated"
            self.had_turn.add(creature)

    @rule(times=st.integers(1, 4))
    def next(self, times):
        for _ in range(times):
            self.do(GM, turns.Next())

    @rule(user=st.sampled_from([GM, ANN, BOB]), name=GROUPS, mod=st.sampled_from(["", "+9", "adv"]))
    def attack(self, user, name, mod):
        self.do(user, acting.Attack(name, mod=mod)) or self.do(user, turns.Next())

    @rule(owner=OWNED, gift=GIFTS)
    def give(self, owner, gift):
        name = f"Gift {len(repr(gift)) % 4}"
        if isinstance(gift, Feature):
            self.do(GM, features.SetFeature(name, gift.rule, owner))
        else:
            self.do(GM, actions.SetAction(name, owner, when=gift.when, effect=gift.effect))

    @rule(by=NAMES, name=GROUPS, action=st.sampled_from([*ACTIONS, "Gift"]))
    def use(self, by, name, action):
        self.do(GM, acting.Use(action, name, by=by))

    @rule(user=st.sampled_from([GM, ANN]), to=NAMES | st.sampled_from(PLACES), how=st.sampled_from(["", "", "step"]))
    def go(self, user, to, how):
        self.do(user, moving.Move(to, how=how))

    @rule(by=NAMES, at=NAMES | st.sampled_from(PLACES))
    def aim(self, by, at):
        self.do(GM, acting.Use("Blast", by=by, at=at))

    @rule(place=st.integers(0, 5), undone=st.booleans())
    def react_late(self, place, undone):
        """Any offer of the last round. Undoing it puts back exactly what was there."""
        if on_offer := self.wait(offers.open_now(self.look())):
            run, offer, _ = on_offer[place % len(on_offer)]
            before = self.stored()
            if self.do(GM, moves.TakeOffer(run.id, token_of(run, offer)), rewinds=True) and undone:
                self.do(GM, history.Undo(), rewinds=True)
                assert self.stored() == before

    @rule(name=GROUPS, amount=st.sampled_from(["1", "2d6 fire", "25", "200"]), heal=st.booleans())
    def hurt_or_heal(self, name, amount, heal):
        self.do(GM, health.Heal(name, amount) if heal else health.Damage(name, amount))

    @rule(name=GROUPS, data=st.data())
    def add_effect(self, name, data):
        conditions = [condition.name for condition in self.game.condition_table]
        self.do(GM, effects.AddEffect(name, data.draw(st.sampled_from(EFFECTS * 4 + conditions))))

    @rule(by=NAMES, name=NAMES | st.just(""), value=st.sampled_from(["", "2"]), data=st.data())
    def move(self, by, name, value, data):
        move = data.draw(st.sampled_from(self.game.moves))
        # A game's own move may rightly pass over turns, as a surprise round does.
        self.do(GM, moves.Do(move.name, name, value, by=by), rewinds=True)

    @rule(name=NAMES, at=COUNTS, how=st.sampled_from(["move", "remove", "add", "share", "join"]))
    def change_the_order(self, name, at, how):
        user, command = {
            "move": (GM, turns.Move(name, at)),
            "remove": (GM, roster.Remove(name)),
            "add": (GM, roster.Add("Wolf", 1, at, self.game.example)),
            "share": (GM, roster.Add("Wolf", 1, None, self.game.example, beside=name)),
            "join": (ANN, roster.Join(at)),
        }[how]
        self.do(user, command)

    @rule(resume=st.booleans())
    def delay_or_resume(self, resume):
        delayed = [slot.id for slot in self.look().fight.order if slot.delayed] if self.look().fight else []
        self.do(GM, turns.Resume(delayed[0]) if resume and delayed else turns.Delay())

    @rule(how=st.sampled_from(["amend", "offer", "prev", "undo"]))
    def go_back(self, how):
        buttons = [moves.TakeOffer(offer.run_id, offer.token) for offer in self.result.offers] if how == "offer" else []
        user, command = {"prev": (GM, history.Previous()), "undo": (GM, history.Undo())}.get(how) or (
            (GM, buttons[0]) if buttons else (ANN, amending.Amend("+2"))
        )
        self.do(user, command, rewinds=True)

    @rule(name=GROUPS, passing=st.booleans())
    def undo_restores_exactly(self, name, passing):
        before = self.stored()
        if self.do(GM, turns.Next() if passing else health.Damage(name, "3d6")):
            after = self.stored()
            self.wait(self.app.run(self.request(GM), history.Undo()))
            assert self.stored() == before
            self.wait(self.app.run(self.request(GM), history.Redo()))
            assert self.stored() == after

    @rule(back=st.integers(1, 8))
    def running_again_changes_nothing(self, back):
        dice = ScriptedDice()
        work = UnitOfWork(self.database, dice, self.request(GM), 0)
        runs = self.wait(timeline.recent(work))
        if last := runs[-back:]:
            again = self.wait(timeline.rewrite(work, runs, last[0], last))
            assert [run.events for run in again] == [run.events for run in last]
            assert not work.records.changes()
            assert not dice.unscripted

    @invariant()
    def players_read_no_secret(self):
        context = self.look(ANN)
        with suppress(Refusal):
            shown = [tracker.pinned(context).text, *self.wait(tracker.order(context)).lines]
            assert not SECRET.search("\n".join(shown))

    def teardown(self):
        if hasattr(self, "server"):
            assert not SECRET.search("\n".join(self.wait(log.log(self.look(ANN), "")).lines))


@pytest.mark.parametrize("key", GAMES)
def test_whatever_the_commands(key, tmp_path, request):
    loop = asyncio.new_event_loop()
    database = loop.run_until_complete(Database.open(tmp_path / "machine.db"))
    machine = type("Machine", (Fight,), {"loop": loop, "database": database, "game": GAMES[key]})
    try:
        examples = request.config.getoption("fights")
        run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=40))
    finally:
        loop.run_until_complete(database.close())
        loop.close()
