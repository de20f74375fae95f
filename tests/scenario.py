"""Plays scenarios at the local table. docs/contributing.md gives the format."""

import re
from itertools import count

from bot.combat.events import walk
from bot.sandbox.table import Table

FIGHT = """
ann /sheet create name:Aria stats:str 16, dex 14, hp 24, ac 16, weapon 1d8
bob /sheet create name:Bo stats:dex 10, hp 20, ac 14
gm /init start
ann /init join at:20
bob /init join at:15
gm /init add name:Ogre at:10 stats:hp 587, ac 13
gm /init next
"""
_servers = count()


def scenarios_in(text):
    """Each title with its lines, after those that stand above the first title."""
    opening, *parts = re.split(r"(?m)^== ", text)
    return [(part.partition("\n")[0], opening + part.partition("\n")[2]) for part in parts]


class Scenario:
    """A server of its own. `restart` closes the bot and returns a new room on the same database."""

    def __init__(self, room, restart=None):
        self.home = f"s{next(_servers)}"
        self.table, self.answer, self._restart = Table(room, self.home), {}, restart

    @property
    def discord(self):
        return self.table.discord

    @property
    def bot(self):
        return self.table.room.bot

    @property
    def channel(self):
        return self.table.channel

    @property
    def tracker(self):
        (message,) = self.channel.pins
        return message

    async def play(self, script):
        lines = [line.strip() for line in script.split("\n") if line.strip() and not line.strip().startswith("#")]
        for line, following in zip(lines, [*lines[1:], ""], strict=True):
            try:
                if line.startswith("? "):
                    await self.check(line[2:])
                else:
                    await self.act(line, following[2:] if following in ("? refused", "? failed") else "done")
            except AssertionError as error:
                raise AssertionError(f"{line}\n  {error}\n  last reply: {self.text()[:1500]}") from None
        return self.answer

    async def act(self, line, outcome):
        first, _, rest = line.partition(" ")
        if first == ".restart":
            old, self.table = self.table, Table(await self._restart(), self.table.server)
            self.table.channel_name, self.table.names = old.channel_name, old.names
        elif first.startswith("."):
            await self.table.type(f".server {self.home}{f'-{rest}' * (rest != 'home')}" if first == ".server" else line)
        else:
            command, _, dice = rest.partition(" ~ ")
            await self.send(first, command, "" if dice == "any" else dice)
            if "outcome" in self.answer:
                assert self.answer["outcome"] == outcome, f"it was {self.answer['outcome']}"
                assert dice == "any" or not self.answer["unscripted"], f"also rolled {self.answer['unscripted']}"
                assert not self.answer["unused"], f"did not roll {self.answer['unused']}"

    async def send(self, user, command, dice=""):
        await self.table.type(f".as {user}")
        await self.table.type(f".dice {dice}")
        self.answer = await self.table.type(command)
        return self.answer

    def text(self, public_only=False):
        shown = [m for m in self.answer.get("messages", []) if not (public_only and m["private"])]
        menus = [label for m in shown for labels in m.get("menus", {}).values() for label in labels]
        parts = [part for m in shown for part in (m["text"], *m["buttons"])]
        return "\n".join(parts + menus + self.answer.get("choices", [])).replace("−", "-").lower()

    def of_events(self, field):
        """Each `total` or `outcome` in the last command's events."""
        events = [vars(event) for entry in self.table.room.results for event in walk(entry.events)]
        return [str(value) for e in events for value in ([e[field]] if field in e else e.get(f"{field}s", ()))]

    async def state(self):
        return await self.table.type(".state")

    async def check(self, claim):
        verb, _, rest = claim.partition(" ")
        pattern = re.compile(rf"(?<!\d){re.escape(rest.lower())}(?!\d)")
        if verb in ("total", "outcome"):
            assert rest.lower() in (found := self.of_events(verb)), f"there are only {found}"
        elif verb in ("says", "lacks"):
            assert bool(pattern.search(self.text())) == (verb == "says")
        elif verb in ("hides", "announces"):
            assert bool(pattern.search(self.text(public_only=True))) == (verb == "announces")
        elif verb in ("private", "refused", "failed"):
            assert self.text()
            assert not self.text(public_only=True), "part of it is public"
        elif claim == "no fight":
            assert (await self.state())["fight"] is None
        elif verb in ("round", "turn", "order", "escalation"):
            found = (await self.state())["fight"][verb]
            assert (", ".join(found) if verb == "order" else str(found)) == rest, f"it is {found}"
        else:
            name, claims = claim.split(": ", 1)
            creatures = (await self.state())["creatures"]
            assert name in creatures, f"there are only {list(creatures)}"
            _check_creature(creatures[name], claims)


def _check_creature(creature, claims):
    facts = creature["stats"] | creature["pools"] | creature["effects"] | creature
    for claim in claims.split(", "):
        if claim.startswith("no "):
            assert not facts.get(claim[3:]), f"{claim[3:]} is {facts[claim[3:]]}"
        elif valued := re.fullmatch(r"(.+) (-?\d[\dd+]*|[A-Z]{1,2}\d+|up|dying|down|dead)", claim):
            assert str(facts.get(valued[1])) == valued[2], f"{valued[1]} is {facts.get(valued[1])}"
        else:
            assert facts.get(claim), f"it has {list(creature['effects'])}"
