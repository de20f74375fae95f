"""One interaction's work: running its command, and gathering what to commit."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.app import cards, secrecy
from bot.app.command import Command
from bot.app.seat import Seat
from bot.app.telling import Told, open_offers, tell
from bot.combat.named_dice import NamedDice
from bot.dice import Source
from bot.errors import Refusal
from bot.markup import listing
from bot.store import fights, stash, steps
from bot.store.database import Batch, Database
from bot.store.models import Act, Caller, Card, Step
from bot.store.records import Records

_FITS_A_MESSAGE = 1_500  # characters; a longer result may need its Show all button


@dataclass(frozen=True)
class Request:
    id: int  # of the interaction
    caller: Caller
    claim: int = 0  # stands for a menu or a button that can be used once
    turn: str = ""  # the turn that a button was made for
    fight: str = ""  # or its fight


class Work:
    def __init__(self, database: Database, source: Source, request: Request, now: float) -> None:
        self.database, self.source, self.request, self.now = database, source, request, now
        self.records = Records(database, request.caller.server)
        self.batch = Batch()
        self.d20s: list[tuple[int, int]] = []  # who rolled, and the face
        self.discreet = False  # a command that was run again holds a secret
        self.seat: Seat | None = None  # the caller's, as last loaded
        self._before: tuple[str, list[str]] | None = None  # the turn, and who was up

    async def look(self) -> Seat:
        """The table as it stands, for the caller."""
        self.records.forget_edits()
        return self._note(await Seat.take(self.records, self.request.caller, self.now))

    def _note(self, seat: Seat) -> Seat:
        self._before = self._before or (seat.turn, list(seat.fight.acting) if seat.fight else [])
        if seat.caller.user == self.request.caller.user:
            self.seat = seat
        return seat

    def draft(self, command: Command) -> Act:
        name, options = (type(command).__name__, vars(command)) if command.repeatable else ("", {})
        request = self.request
        return Act(
            id=request.id, caller=request.caller, at=self.now, command=name, options=options, library=command.library
        )

    async def act(self, draft: Act, command: Command, card: Card | None = None) -> tuple[Act, Seat]:
        """Runs a command, with the dice that the draft has rolled already."""
        self.records.forget_edits()
        dice = NamedDice(self.source, draft.faces)
        seat = self._note(await Seat.take(self.records, draft.caller, draft.at, draft.id, dice, draft.spends))
        turn, before = seat.turn, seat.fight
        moment: dict[str, object] = {"round": before.round, "acting": list(before.acting)} if before else {}
        standing = {key for key, creature in seat.scene.creatures.items() if creature.status == "up"}
        if (actor := seat.scene.creatures.get(draft.actor)) and actor.status != "up" and not card:
            raise Refusal(f"{actor} would have been {actor.status} by then.")
        seat.actor = actor
        if card:
            cards.hold_dice(seat, card, self.source, draft.faces)
        await command.run(seat)
        if seat.actor and seat.actor.id in standing and command.needs_standing:
            moment["actor"] = seat.actor.id
        if seat.turn != turn:
            pass_over_the_away(seat)
        seat.put_back()
        scene, fight = seat.scene, before or seat.fight
        self._count_d20s(seat)
        result = {"lines": scene.lines, "faces": scene.dice.faces, "offers": scene.offers, "audience": seat.audience}
        own_rolls = (check for check, _ in scene.checked if check.kind in ("check", "save") and check.stat)
        moment["asked"] = {check.actor.id: check.name for check in own_rolls if check.actor.character}
        where = {"fight": fight.id, "gm": fight.gm} if fight else {}
        return draft.model_copy(update=moment | result | where | _turn_begun(seat, turn)), seat

    def _count_d20s(self, seat: Seat) -> None:
        if seat.audience == "table":
            owners = {check.name: check.actor.owner for check, _ in seat.scene.checked if check.actor.character}
            fresh = seat.scene.dice.fresh
            self.d20s += [(owners.get(name, seat.caller.user), face) for name, sides, face in fresh if sides == 20]

    async def play(self, draft: Act, command: Command, card: Card | None = None) -> Told:
        """Runs a command as a new step, unless it has to wait for players' own rolls."""
        card = card or Card(act=draft, turn="", everything=bool(getattr(command, "card", False)))
        act, seat = await self.act(draft, command, card)
        waiting = cards.waiting(seat, card)
        if waiting or card.rolled:
            card.act, card.done = act.model_copy(update={"lines": cards.rolled_lines(seat, card)}), not waiting
            card.turn = self._before[0] if self._before else ""
            stash.put(self.batch, act.id, act.caller.server, self.now, card)
        fields = {name: getattr(act, name) for name in ("caller", "at", "lines", "audience", "fight", "gm", "library")}
        if waiting:
            fields["lines"] = cards.heading(seat, card, waiting)
            if not card.rolled:  # a step that changes nothing, so that `/undo` can take the card back
                steps.add(self.batch, Step(id=act.id, acts=[Act(id=-act.id, **fields)], **fields))
            lines = secrecy.for_everyone(seat, fields["lines"])
            return Told(await self.look(), act.id, lines, discreet=seat.discreet, card=waiting)
        act.changes = self.records.checkpoint()
        return self.record(Step(id=self.request.id, acts=[act], rolled=bool(act.faces), **fields), seat, [act])

    def record(self, step: Step, seat: Seat, offering: Sequence[Act] = ()) -> Told:
        """Adds the step, with all that has changed, to what is committed."""
        step.changes = self.records.changes()
        told = tell(seat, step, discreet=seat.discreet)
        told.private += secrecy.for_gm(seat, seat.remarks)
        told.offers = [offer for act in offering for offer in open_offers(seat, act)]
        has_buttons = told.more_for_gm or told.sealed or told.offers or sum(map(len, step.lines)) > _FITS_A_MESSAGE
        if step.changes or step.rolled or step.since or has_buttons:
            steps.add(self.batch, step)
        return self.finish(told)

    def finish(self, told: Told) -> Told:
        seat, (turn, was_up) = told.seat, self._before or ("", [])
        told.changed = self.records.write(self.batch)
        if seat.turn != turn:
            fights.set_turn(self.batch, seat.caller.server, seat.caller.channel, seat.turn, self.now)
            acting = seat.scene.acting
            told.new_turn, told.fight_ended = bool(acting), seat.fight is None
            told.up = [creature for creature in acting if creature.id not in was_up or len(acting) == 1]
        return told


def _turn_begun(seat: Seat, earlier: str) -> dict[str, str | int]:
    if seat.turn == earlier or not seat.fight:
        return {"passed_to": "", "reached": 0}
    return {"passed_to": listing(map(str, seat.scene.acting)), "reached": seat.fight.round}


def pass_over_the_away(seat: Seat) -> None:
    """A player who is away and has no proxy gets the upkeep of their turn, and no more."""
    scene = seat.scene
    absent = {c.id for c in scene.combatants if c.character and (away := seat.away(c.owner)) and not away.proxy}
    while (passed := [creature for creature in scene.acting if creature.id in absent]) and any(
        creature.in_play and creature.id not in absent for creature in scene.combatants
    ):
        scene.say(*(f"{creature} is away, so the turn passes." for creature in passed))
        scene.order.next(passed)
