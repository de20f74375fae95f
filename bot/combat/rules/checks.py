"""Rolls against a number: attacks, checks, saves and initiative."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from bot.combat.check import Check, Degree, Result
from bot.combat.creature import Creature
from bot.combat.events import Fact
from bot.combat.events.rolls import Against, Attack, CheckRolled, Initiative, Modifiers, NotOnSheet, Save, StatCheck
from bot.combat.modifiers import Modifier, Tally
from bot.combat.phrases.mods import NO_MODS, Mods, parse_mods
from bot.combat.rules import Rules
from bot.combat.rules.sheets import is_dice
from bot.dice import Contest, Formula, Roll, odds_of, read
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, matches, misspelt, suggestion

_LEADING_D20 = re.compile(r"^\s*1?d20\s*(?=[-+]|$)", re.IGNORECASE)
FORGOTTEN = "mod"  # a spend: modifiers that a player adds to one roll of someone else's command


@lru_cache(1024)
def _without_d20(bonus: str) -> str:
    return _LEADING_D20.sub("", bonus) or "0"


class Checks(Rules):
    default_dc = ""  # for a check or save with none given
    example_dc = "15"

    def mods(self, text: str, actor: Creature | None = None, words: Sequence[str] = ()) -> Mods:
        if not text:
            return NO_MODS
        known = {name: entry.name for name, entry in self.scene.system.circumstance_named.items()}
        stats = self.scene.numbers(actor) if actor else {}
        names = [*stats, *(alias for alias, stat in self.scene.sheets.aliases.items() if stat in stats)]
        return parse_mods(text, known | {word: word for word in words}, names)

    def stat_named(self, creature: Creature, typed: str) -> str:
        """The stat that a user means: a long or short name, or the start of one."""
        sheets, numbers = self.scene.sheets, self.scene.numbers(creature)
        stat = typed if typed in sheets.defences else sheets.canonical(fold(typed))
        if stat in numbers or stat in sheets.abilities:
            return stat
        if stat.endswith((" save", " check")):
            return self.stat_named(creature, stat.rpartition(" ")[0])
        rollable = self.rollable(creature)
        if len(found := matches(stat, rollable)) == 1:
            return found[0]
        hint = suggestion(stat, found or rollable) if creature.character and stat not in sheets.defences else ""
        how = "" if hint and (found or misspelt(stat, rollable)) else sheets.how_to_add(creature, stat)
        raise Refusal(f"{creature} has no {code(typed)}.{hint}{how}")

    def rollable(self, creature: Creature) -> list[str]:
        """The stats that make sense in `/check`."""
        sheets = self.scene.sheets
        fixed = {*sheets.whole_numbers, *sheets.defences, *sheets.pool_stats, "weapon", "weapon dice"}
        return [
            name
            for name, value in self.scene.numbers(creature).items()
            if name not in fixed and not name.endswith(" score") and (isinstance(value, int) or is_dice(value))
        ]

    # The roll

    def roll(self, check: Check) -> Result:
        """Rolls, compares, and emits the result."""
        self.prepare(check)
        tally, against = self.stack(self.modifiers(check)), self.difficulty(check)
        die = self.throw(check, self.levels(tally))
        bonus, modifiers = self._add_up(tally, check, "bonus")
        result = Result(check, die.total + bonus, die.total)
        if against:
            result.dc = against.number
            result.degree = self.degree(check, die.total, result.total, result.dc)
        if not self.scene.unread:
            outcome = "" if result.degree is None else self.outcome(check, result.degree)
            who, purpose = check.actor.who, self.purpose(check)
            self.scene.emit(CheckRolled(who, purpose, die.working, modifiers, result.total, against, outcome))
        return result

    def _add_up(self, tally: Tally, check: Check, part: str) -> tuple[int, Modifiers]:
        if not tally.counted or (self.scene.unread and not any(modifier.dice for modifier in tally.counted)):
            return tally.fixed, Modifiers()
        return tally.roll(self.scene.dice.named(f"{check.name}/{part}"))

    def prepare(self, check: Check) -> None:
        """Resolves the names in the check, and names its dice."""
        if check.stat:
            check.stat = self.stat_named(check.actor, check.stat)
        if check.target and not check.dc:
            if check.defence.strip().isdigit():
                check.dc, check.defence = check.defence, ""
            else:
                check.defence = self.stat_named(check.target, check.defence or self.scene.sheets.defences[0])
        target = check.target.id if check.target else ""
        if not check.name:
            check.name = self.scene.dice.unique(f"{check.kind}/{check.actor.id}/{target}")
            for spend in self.scene.spends(check.name, FORGOTTEN) if self.scene.spent else ():
                more = self.mods(spend.value, check.actor)
                check.mods = check.mods.plus(*more.changes, **more.words)
        self.scene.checked.append(check)

    def check_all(self, checks: Sequence[Check]) -> None:
        """Of several rolls, refuses a later one that cannot be made before the first is rolled."""
        made = len(self.scene.checked)
        for check in checks[1:]:
            check = replace(check)
            check.name = "trial"
            self.prepare(check)
        del self.scene.checked[made:]

    def throw(self, check: Check, levels: int) -> Roll:
        """The d20. A game that rerolls it does so here."""
        return read(self.die(levels)).roll_one(self.scene.dice.named(check.name))

    def die(self, levels: int) -> str:
        return f"{abs(levels) + 1}d20k{'h' if levels > 0 else 'l'}1" if levels else "1d20"

    def saving_throw(self, creature: Creature, target: int, purpose: Fact, mods: Mods = NO_MODS) -> Result:
        return self.roll(Check(creature, "throw", dc=str(target), purpose=purpose, mods=mods))

    def purpose(self, check: Check) -> Fact:
        if check.purpose:
            return check.purpose
        if check.kind == "initiative":
            return Initiative()
        target = check.target.who if check.target else None
        if check.kind == "attack":
            return Attack(target)
        return Save(check.stat) if check.kind == "save" else StatCheck(check.stat, target)

    # What is added to it

    def selectors(self, check: Check) -> set[str]:
        """The names by which effects reach this roll."""
        if check.kind == "attack":
            return {"attack"}
        if check.kind in ("save", "throw"):
            return {"saves", check.stat}
        return {"checks", "init", check.stat} if check.kind == "initiative" else {"checks", "skills", check.stat}

    def modifiers(self, check: Check) -> list[Modifier]:
        conditions = self.scene.conditions
        found = [*self.base(check), *conditions.modifiers(check.actor, self.selectors(check), check.traits)]
        if check.target and check.kind == "attack":
            found += conditions.modifiers(check.target, {"attacked"}, check.traits)
        return found + self.circumstances(check, "roll")

    def base(self, check: Check) -> list[Modifier]:
        """The actor's own bonus."""
        scene = self.scene
        if check.bonus:
            return [Modifier.of_formula(scene.formula(_without_d20(check.bonus), check.actor))]
        if not check.stat:
            return []
        numbers = scene.numbers(check.actor)
        stat = f"{check.stat} save" if check.kind == "save" and f"{check.stat} save" in numbers else check.stat
        return [self._stat_modifier(check.actor, stat)]

    def _stat_modifier(self, creature: Creature, stat: str) -> Modifier:
        value = self.scene.numbers(creature).get(stat)
        if value is None:
            return Modifier(0, stat, note=NotOnSheet())
        if isinstance(value, int):
            return Modifier(value, stat)
        if not is_dice(value):
            raise Refusal(f"{code(stat)} is not a number, so it cannot be rolled.")
        return Modifier(label=stat, dice=self.scene.formula(value, creature))

    def circumstances(self, check: Check, to: str) -> list[Modifier]:
        """What `mod` does to the `roll`, or to the `defence`. A stat named there is added to the roll."""
        if check.mods is NO_MODS:
            return []
        table = self.scene.system.circumstance_named
        found = [Modifier.of(change, "") for change in check.mods.changes if change.to == to]
        for word, times in check.mods.words.items():
            if circumstance := table.get(word):
                changes = [c for c in circumstance.changes if c.to == to and (not c.trait or c.trait in check.traits)]
                found += [Modifier.of(change, word, times) for change in changes]
            elif to == "roll" and (stat := self.scene.sheets.canonical(word)) in self.scene.numbers(check.actor):
                found.append(self._stat_modifier(check.actor, stat))
        return found

    def stack(self, modifiers: Iterable[Modifier]) -> Tally:
        return Tally.stacked(modifiers)

    def levels(self, tally: Tally) -> int:
        """Net levels of advantage."""
        return tally.levels

    # What it is set against

    def difficulty(self, check: Check) -> Against | None:
        if check.target and check.defence:
            tally = self.stack(self.defence_modifiers(check.target, check.defence, check))
            base = self.defence(check.target, check.defence)
            extra, modifiers = self._add_up(tally, check, "defence")
            return Against(base + extra, check.target.who, check.defence, base, modifiers)
        text = check.dc or (self.default_dc if check.kind in ("check", "save") else "")
        if not text:
            return None
        dc = self.dc(check, re.sub(r"(?i)^\s*dc\s*(?=\d)", "", text))
        return Against(dc, check.source.who if check.source else None)

    def dc(self, check: Check, text: str) -> int:
        return self.scene.roll(text, f"{check.name}/dc", check.source or check.actor).total

    def defence(self, target: Creature, stat: str) -> int:
        """Before effects. A stat typed without a sign is a number to meet; a bonus is added to 10."""
        sheets, value = self.scene.sheets, self.scene.numbers(target).get(stat, 0)
        if not isinstance(value, int):
            raise Refusal(f"The {code(stat)} of {target} is not a number to roll against.")
        flat = stat in sheets.defences or (isinstance(target.stats.get(stat), int) and stat not in sheets.abilities)
        return value if flat else 10 + value

    def defence_modifiers(self, target: Creature, stat: str, check: Check) -> list[Modifier]:
        effects = self.scene.conditions.modifiers(target, {stat, "defences"}, check.traits)
        return effects + self.circumstances(check, "defence")

    def standing_modifiers(self, target: Creature, stat: str) -> Tally:
        """What its effects do to a defence, whoever attacks and however."""
        anyone = Creature(name="", system=target.system)
        return self.stack(self.defence_modifiers(target, stat, Check(anyone, "attack", target=target, defence=stat)))

    # How it comes out

    def degree(self, check: Check, natural: int, total: int, dc: int) -> Degree:
        if check.kind == "attack" and natural in (1, 20):
            return Degree.CRITICAL_SUCCESS if natural == 20 else Degree.FAILURE
        return Degree.SUCCESS if total >= dc else Degree.FAILURE

    def outcome(self, check: Check, degree: Degree) -> str:
        if check.kind == "attack":
            return ("miss", "miss", "hit", "critical hit")[degree]
        return ("critical failure", "failure", "success", "critical success")[degree]

    def chances(self, check: Check) -> dict[str, Fraction]:
        """The exact chance of each outcome, best first. Nothing is rolled."""
        self.prepare(check)
        tally, difficulty = self.stack(self.modifiers(check)), self.difficulty(check)
        if difficulty is None:
            return {}

        def judge(contest: Contest) -> str:
            return self.outcome(check, self.degree(check, contest.natural or 0, contest.total, contest.against))

        return odds_of(read(f"{self.die(self.levels(tally))}{tally.notation} vs {difficulty.number}"), judge).outcomes

    def preview(self, check: Check) -> tuple[Formula, Tally]:
        """What would be rolled, and why."""
        self.prepare(check)
        tally = self.stack(self.modifiers(check))
        return read(f"{self.die(self.levels(tally))}{tally.notation}"), tally

    @staticmethod
    def judge(contest: Contest) -> str:
        """The outcome of a `/roll` or `/odds` with `vs`. It runs in a worker process too, so it has no scene."""
        return "Success" if contest.total >= contest.against else "Failure"

    def named_targets(self) -> dict[str, int | str]:
        """Words that may follow `vs` or stand as a `dc`."""
        return {}
