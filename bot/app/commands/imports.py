"""Storing what a file gave."""

from dataclasses import dataclass

from bot.app import finding
from bot.app.command import Command
from bot.app.commands import monsters, sheets
from bot.app.seat import Seat
from bot.combat.creature import MAX_ACTIONS, Creature
from bot.combat.editing import keeping_wounds
from bot.errors import Refusal
from bot.importers import own
from bot.importers.haul import Haul, Imported
from bot.markup import code, escape, listing, plural
from bot.names import fold


def _report(seat: Seat, haul: Haul, kept: list[tuple[Imported, Creature, bool]]) -> None:
    """What was read, then what was not."""
    say = seat.scene.say
    if len(kept) > 1:
        formats = listing(dict.fromkeys(imported.format for imported, _, _ in kept))
        replaced = sum(updated for _, _, updated in kept)
        say(f"📥 Read {len(kept):,} from {formats}{f', of which {replaced:,} replaced older ones' * bool(replaced)}.")
    if len(haul.skipped) > 3:
        say(f"{plural(len(haul.skipped), 'entry was', 'entries were')} left out.")
    say(*(f"Left out: {line}" for line in haul.skipped))
    for imported, creature, updated in kept:
        verb = "Updated" if updated else "Read"
        say(f"📥 {verb} **{creature}** from {imported.format}: {sheets.summary(seat, creature)}")
        if len(kept) == 1 and creature.actions:
            say(f"Actions: {listing((escape(action.name) for action in creature.actions), most=30)}.")
        say(*(f"-# {line}" for line in imported.remarks))


def _by_name(haul: Haul) -> list[Imported]:
    named: dict[str, Imported] = {}
    for imported in haul.creatures:
        name = imported.creature.name = sheets.creature_name(imported.creature.name)
        first = named.setdefault(fold(name), imported)
        if first.creature != imported.creature:
            copies = sum(key.startswith(f"{fold(name[:54])} (") for key in named)
            imported.creature.name = f"{name[:54]} ({copies + 2})"
            named[fold(imported.creature.name)] = imported
    return list(named.values())


def _update(seat: Seat, sheet: Creature, new: Creature) -> None:
    """New numbers; wounds, effects, pools and hand-made actions stay."""
    if sheet.system != new.system and seat.scene.place(sheet):
        raise Refusal(f"{sheet} is in this fight, and the file is for another game.")
    sheet.system = new.system
    with keeping_wounds(seat.scene_of(sheet), sheet):
        sheet.stats, sheet.resistances, sheet.notes = new.stats, new.resistances, new.notes
        by_hand = [action for action in sheet.actions if not action.imported]
        names = {fold(action.name) for action in by_hand}
        sheet.actions = [*(action for action in new.actions if fold(action.name) not in names), *by_hand][-MAX_ACTIONS:]
        for name, pool in new.pools.items():
            held = sheet.pools.setdefault(name, pool)
            if held.most is not None and pool.most is not None and name not in seat.scene_of(sheet).sheets.pool_stats:
                held.value, held.most = max(0, held.value + pool.most - held.most), pool.most


@dataclass(frozen=True)
class ImportSheets(Command):
    library, repeatable = True, False
    haul: Haul

    async def run(self, seat: Seat) -> None:
        kept, user, made = [], seat.caller.user, 0
        for imported in _by_name(self.haul):
            new, old = imported.creature, await seat.records.named("sheet", imported.creature.name)
            if old and old.owner != user:
                raise Refusal(
                    f"<@{old.owner}> has a sheet called {code(old.name)}, and can `/sheet give` or rename it."
                )
            if sheet := await seat.records.fetch(old.key, Creature) if old else None:
                _update(seat, sheet, new)
            else:
                await sheets.need_room(seat, user, made := made + 1)
                sheet = new.model_copy(update={"id": seat.new_id("sheet"), "owner": user, "character": True})
                seat.records.put(sheet.id, sheet)
            sheets.activate(seat, sheet)
            kept.append((imported, sheet, old is not None))
        seat.audience = "me"
        _report(seat, self.haul, kept)
        if self.haul.powers:
            await self._learn(seat)

    async def _learn(self, seat: Seat) -> None:
        sheet, powers = await finding.own_sheet(seat), {fold(power.name): power for power in self.haul.powers}
        sheet.actions = [*(action for action in sheet.actions if fold(action.name) not in powers), *powers.values()]
        if len(sheet.actions) > MAX_ACTIONS:
            raise Refusal(
                f"That would give {sheet} {len(sheet.actions)} actions; the limit is {MAX_ACTIONS}. "
                "Send a file with only the powers that you have."
            )
        for power in powers.values():
            try:
                seat.scene_of(sheet).actions.validate(sheet, power)
            except Refusal as refusal:
                seat.scene.say(f"-# {escape(power.name)} cannot be used yet: {str(refusal).splitlines()[0]}")
        seat.scene.say(f"📥 {sheet} has {listing((escape(power.name) for power in powers.values()), most=30)}.")
        seat.scene.say(
            *(f"-# Left as text in {escape(p.name)}: {escape(p.text[:200])}" for p in powers.values() if p.text)
        )


@dataclass(frozen=True)
class ImportMonsters(Command):
    library, repeatable = True, False
    haul: Haul

    async def run(self, seat: Seat) -> None:
        records, kept = seat.records, []
        saved = {fold(old.name): old for old in await records.containing("monster", "", most=monsters.MAX_MONSTERS)}
        new = _by_name(self.haul)
        await monsters.need_room(seat, sum(fold(imported.creature.name) not in saved for imported in new))
        await records.load(old.key for imported in new if (old := saved.get(fold(imported.creature.name))))
        for imported in new:
            monster, old = imported.creature, saved.get(fold(imported.creature.name))
            if old and finding.shelf(seat) not in (0, old.owner):
                self.haul.skipped.append(f"{monster}: another member has saved a monster of that name.")
                continue
            if old and imported.format != own.FORMAT and (before := records.get(old.key, Creature)):
                by_hand = {fold(action.name): action for action in before.actions if not action.imported}
                monster.actions = [*(a for a in monster.actions if fold(a.name) not in by_hand), *by_hand.values()]
            monster.id, monster.owner = (old.key, old.owner) if old else (seat.new_id("monster"), seat.caller.user)
            kept.append((imported, records.put(monster.id, monster), old is not None))
        if not kept:
            raise Refusal(f"Nothing was imported. {' '.join(self.haul.skipped[:3])}")
        seat.audience = "author"
        _report(seat, self.haul, kept)
