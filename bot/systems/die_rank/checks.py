"""Opposed rolls: one die against another, with a success for each multiple."""

import re
from collections.abc import Sequence
from fractions import Fraction

from bot.combat.check import Check, Degree, Result
from bot.combat.creature import Creature
from bot.combat.events import Fact
from bot.combat.modifiers import Modifier, Tally
from bot.combat.phrases.mods import NO_MODS, Mods
from bot.combat.rules.checks import Checks
from bot.dice import Contest, DiceError, Formula, odds_of, read
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, matches, suggestion
from bot.systems.die_rank import mastery
from bot.systems.die_rank.events import MaximumInFight, OpposedRolled, Prospect
from bot.systems.die_rank.ladder import (
    DIFFICULTIES,
    FUMBLE,
    Die,
    difficulty_named,
    outcome,
    rating,
    read_die,
    successes,
)
from bot.systems.die_rank.rolled_die import RolledDie

_DIFFICULTY_DICE: dict[str, int | str] = {name: f"d{sides}" for name, sides in DIFFICULTIES.items()}
_LEVELS = re.compile(
    r"(?i)(^|[,;]) *(\+\d{1,3}(?= level)|\d{1,3}|an?|one)(?: levels? of)? ((?:dis)?adv(?:antage)?|dis)s?\b(?! *\d)"
)
_RANKS = re.compile(r"(?i)(^|[,;]) *(?:die )?ranks? *([+-] ?\d+)")


class DieRankChecks(Checks):
    example_dc = "d8"

    def mods(self, text: str, actor: Creature | None = None, words: Sequence[str] = ()) -> Mods:
        """`2 levels of advantage` and `rank +1` are not flat bonuses, and no stat is ever added to a die."""
        text = _LEVELS.sub(lambda found: f"{found[1]}{found[3]} {1 if found[2].isalpha() else int(found[2])}", text)
        return super().mods(_RANKS.sub(r"\1\2 ranks", text), None, words)

    def rollable(self, creature: Creature) -> list[str]:
        return [stat for stat, value in self.scene.numbers(creature).items() if rating(value)]

    def stat_named(self, creature: Creature, typed: str) -> str:
        """A stat or the start of one. Dice text, such as `d8` or `defense dis`, stands for itself."""
        stat = self.scene.sheets.canonical(fold(typed).removesuffix(" save").removesuffix(" check"))
        if rating(self.scene.numbers(creature).get(stat)):
            return stat
        rollable = self.rollable(creature)
        if len(found := matches(stat, rollable)) == 1:
            return found[0]
        if difficulty_named(typed) or (stat not in self.scene.numbers(creature) and self._reads(typed, creature)):
            return typed
        hint = suggestion(stat, found or rollable) if creature.character else ""
        raise Refusal(f"{creature} has no die for {code(typed)}.{hint}{self.scene.sheets.how_to_add(creature, stat)}")

    def _reads(self, text: str, creature: Creature) -> bool:
        try:
            self.scene.formula(text, creature)
        except DiceError:
            return False
        return True

    def prepare(self, check: Check) -> None:
        if check.target and not check.dc:
            check.defence = check.defence or "defense"
        super().prepare(check)

    # The two sides

    def acting(self, check: Check) -> RolledDie:
        die, stats = read_die(self.scene, check.bonus or check.stat, check.actor)
        selectors = self.selectors(check) | stats
        if check.kind == "save" or "defense" in stats:
            selectors.add("defences")
        conditions = self.scene.conditions
        found = conditions.modifiers(check.actor, selectors, check.traits)
        if check.target and check.kind == "attack":
            found += conditions.modifiers(check.target, {"attacked"}, check.traits)
        side = self._side(check.actor, check.name, die, found + self.circumstances(check, "roll"))
        side.unhurried = "unhurried" in check.mods
        return side

    def opposing(self, check: Check) -> RolledDie | None:
        name = f"{check.name}/against"
        if check.dc:
            die = self.difficulty_die(check.dc, check.source or check.actor)
            return self._side(check.source, name, die, self.circumstances(check, "defence"))
        if check.target is None:
            return None
        die, stats = read_die(self.scene, check.defence, check.target)
        if check.kind == "attack" or "defense" in stats:
            stats.add("defences")
        found = self.scene.conditions.modifiers(check.target, stats, check.traits)
        return self._side(check.target, name, die, found + self.circumstances(check, "defence"))

    def _side(self, roller: Creature | None, name: str, die: Die, modifiers: list[Modifier]) -> RolledDie:
        tally = self.stack(modifiers) if modifiers else Tally([])
        return RolledDie(roller, name, die.shifted(tally.ranks, tally.levels) if modifiers else die, tally)

    def circumstances(self, check: Check, to: str) -> list[Modifier]:
        found = super().circumstances(check, to)
        for modifier in found:
            modifier.levels *= check.mods.words.get(modifier.label, 1)
        return found

    def difficulty_die(self, typed: str, creature: Creature | None) -> Die:
        try:
            return read_die(self.scene, typed, creature)[0]
        except Refusal as refusal:
            if isinstance(refusal, DiceError) and any(character.isdigit() for character in typed):
                raise
            hint = suggestion(typed, DIFFICULTIES)
            raise Refusal(f"{code(typed)} is not a difficulty. Give a die, such as `d8`, or a name.{hint}") from None

    # The roll

    def roll(self, check: Check) -> Result:
        self.prepare(check)
        scene, side, opposing = self.scene, self.acting(check), self.opposing(check)
        sides = [side, opposing] if opposing else [side]
        for each in sides:
            each.throw(scene.dice)
        spending = [event for each in sides for event in mastery.spend_on(scene, each)]
        result, came_out = Result(check, side.total, side.natural), ""
        if opposing:
            count = successes(side.total, opposing.total, side.natural)
            result.dc, result.successes, result.degree = opposing.total, max(0, count), _degree(check, count)
            came_out = outcome(count)
        elif side.natural == 1 and check.kind != "initiative":
            came_out = outcome(FUMBLE)
        prospects = [each for each in self._offer(check, side, opposing) if each and not each.who.character]
        if not scene.unread:
            name = difficulty_named(check.dc) if check.dc else "" if rating(check.defence) else check.defence
            against = opposing.thrown(name) if opposing else None
            scene.emit(
                OpposedRolled(
                    check.actor.who, self.purpose(check), side.thrown(), side.total, against, came_out, prospects
                )
            )
        scene.emit(*spending)
        if side.unhurried and scene.slot(check.actor):
            scene.emit(MaximumInFight(check.actor.who))
        return result

    def _offer(self, check: Check, side: RolledDie, opposing: RolledDie | None) -> list[Prospect | None]:
        if opposing is None:
            return [mastery.offer(self.scene, side, lambda natural: natural, None)]
        total, rolled, against = side.total, side.natural, opposing.total
        return [
            mastery.offer(self.scene, side, lambda face: successes(face + side.bonus, against, face), opposing.roller),
            mastery.offer(
                self.scene, opposing, lambda face: -successes(total, face + opposing.bonus, rolled), check.actor
            ),
        ]

    def saving_throw(self, creature: Creature, target: int, purpose: Fact, mods: Mods = NO_MODS) -> Result:
        """`target` is the size of the difficulty die."""
        die = "defense" if rating(self.scene.numbers(creature).get("defense")) else "d6"
        return self.roll(Check(creature, "throw", bonus=die, dc=f"d{target}", purpose=purpose, mods=mods))

    # Without rolling

    def chances(self, check: Check) -> dict[str, Fraction]:
        self.prepare(check)
        side, opposing = self.acting(check), self.opposing(check)
        if opposing is None:
            return {}

        def count(contest: Contest) -> str:
            return str(successes(contest.total, contest.against, None if side.unhurried else contest.natural))

        chances = odds_of(read(f"{side.notation} vs {opposing.notation}"), count).outcomes
        return {outcome(int(key)): chances[key] for key in sorted(chances, key=int, reverse=True)}

    def preview(self, check: Check) -> tuple[Formula, Tally]:
        self.prepare(check)
        side = self.acting(check)
        return read(side.notation), side.tally

    @staticmethod
    def judge(contest: Contest) -> str:
        return outcome(successes(contest.total, contest.against, contest.natural)).capitalize()

    def named_targets(self) -> dict[str, int | str]:
        return _DIFFICULTY_DICE


def _degree(check: Check, count: int) -> Degree:
    if count < 1:
        return Degree.CRITICAL_FAILURE if count == FUMBLE else Degree.FAILURE
    return Degree.CRITICAL_SUCCESS if count > 1 and check.kind != "save" else Degree.SUCCESS
