"""Skill actions that are one check against a DC, or whose result is a distance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.combat.effects import Change
from bot.combat.rules.checks import Check, Result
from bot.combat.scene import Scene
from bot.combat.system import Move, MoveUse
from bot.errors import Refusal
from bot.markup import plural
from bot.names import pick
from bot.systems.orcus.tables import DIFFICULTIES

Difficulty = Callable[[Scene, MoveUse], int]
_LORE_SKILLS = ("arcana", "dungeoneering", "history", "nature", "religion")
_LORE = {10: "common knowledge", 20: "expert knowledge", 25: "obscure knowledge"}
_CREATURE_LORE = {15: "its name, type and tags", 20: "its powers", 25: "its immunities, resistances and weaknesses"}
_RUMOURS = {13: "common information", 20: "niche information", 25: "obscure information"}


def _roll(scene: Scene, move: MoveUse, skill: str, dc: int | None = None) -> Result:
    """A DC that comes from a monster's level is as secret as the monster's numbers."""
    scene.actions.warn(move.actor)
    source = move.targets[0] if move.targets else None
    mods = move.mods.plus(Change(to="roll", amount=5, type="temporary")) if "temporary" in move.mods else move.mods
    dc_text = "" if dc is None else str(dc)
    return scene.checks.roll(Check(move.actor, "check", skill, dc=dc_text, mods=mods.without(skill), source=source))


@dataclass(frozen=True)
class Task:
    skill: str
    dc: Difficulty
    success: str
    failure: str = ""
    blunder: str = ""  # a failure by 5 or more

    def __call__(self, scene: Scene, move: MoveUse) -> None:
        dc = self.dc(scene, move)
        total = _roll(scene, move, self.skill, dc).total
        if text := self.success if total >= dc else (total <= dc - 5 and self.blunder) or self.failure:
            scene.say(text)


def _given(usual: int) -> Difficulty:
    return lambda scene, move: move.number("the DC", usual, 1, 100)


def _plus_half_level(base: int, *, own: bool = False) -> Difficulty:
    """The level is `value`, or else the target's, or else (if `own`) the actor's."""

    def dc(scene: Scene, move: MoveUse) -> int:
        whose = move.targets[0] if move.targets else move.actor if own else None
        return base + move.number("its level", scene.number(whose, "level", 1) if whose else None, 0, 40) // 2

    return dc


def _pocket(scene: Scene, move: MoveUse) -> int:
    return _plus_half_level(30 if scene.fight else 20)(scene, move)


def slow_fall(scene: Scene, move: MoveUse) -> None:
    if not move.value:
        raise Refusal("Give the falling damage as `value`, such as `value:2d10`.")
    actor, health = move.actor, scene.health
    damage = health.rolled(move.value, "fall")
    softened = max(0, _roll(scene, move, "acrobatics").total // 2)
    if damage.total <= softened:
        scene.say(f"{actor} lands standing, unhurt by **{damage.total}** falling damage.")
        return
    damage.amounts, damage.working = {"": damage.total - softened}, f"{damage.working} - {softened} slow fall"
    health.damage(actor, damage)
    if not actor.effect("prone"):
        scene.conditions.inflict(actor, "prone")


def _jump(unit: str, units: str) -> Callable[[Scene, MoveUse], None]:
    def jump(scene: Scene, move: MoveUse) -> None:
        distance = max(0, _roll(scene, move, "athletics").total) // (5 if "running start" in move.mods else 10)
        scene.say(f"{move.actor} clears {plural(distance, unit, units)}.")

    return jump


def _learn(scene: Scene, move: MoveUse, skill: str, facts: dict[int, str]) -> None:
    total = _roll(scene, move, skill).total
    scene.say(f"{move.actor} learns {'; '.join(fact for dc, fact in facts.items() if total >= dc) or 'nothing'}.")


def lore(scene: Scene, move: MoveUse) -> None:
    typed = move.value or next((skill for skill in _LORE_SKILLS if skill in move.mods), "")
    if not typed:
        raise Refusal("Name the skill as `value`: `arcana`, `dungeoneering`, `history`, `nature` or `religion`.")
    skill = pick(typed, {name: name for name in _LORE_SKILLS}, "lore skill")
    _learn(scene, move, skill, _CREATURE_LORE if move.targets else _LORE)


def gather_information(scene: Scene, move: MoveUse) -> None:
    _learn(scene, move, "streetwise", _RUMOURS)


def _move(
    name: str, summary: str, run: Callable[[Scene, MoveUse], None], *words: str, also: Sequence[str] = ()
) -> Move:
    return Move(name, summary, run, "any", shown="typed", words=words, aliases=also)


_HARD, _THIEVERY = DIFFICULTIES["hard"], "sleight of hand"
TASKS = (
    _move(
        "disable device",
        "Thievery against 20, or the trap's DC in `value`. `mod:temporary` gives +5.",
        Task(
            _THIEVERY, _given(20), "It is disabled.", "It still works.", "The trap springs, or the device goes wrong."
        ),
        "temporary",
    ),
    _move("open lock", "Thievery against 20.", Task(_THIEVERY, _given(20), "The lock opens."), also=["pick lock"]),
    _move(
        "pick pocket",
        "Thievery against 20 + half the target's level, or 10 more in a fight.",
        Task(_THIEVERY, _pocket, "The item is taken.", "The attempt goes unnoticed.", "The attempt is noticed."),
        also=["pickpocket"],
    ),
    _move(
        _THIEVERY,
        "Thievery against 15, to pick up a small item unseen.",
        Task(_THIEVERY, _given(15), "The item is taken unseen.", "The item is taken, and others notice."),
    ),
    _move(
        "soothe beast",
        "Nature against the hard DC for the target's level.",
        Task("nature", _plus_half_level(_HARD), "The beast is soothed."),
    ),
    _move(
        "identify power",
        "Arcana against 15 + half the level in `value`.",
        Task(
            "arcana", _plus_half_level(15), "Its name, tags and tradition are known.", "Try again after a short rest."
        ),
        also=["identify persistent power"],
    ),
    _move(
        "identify magic",
        "Arcana against the hard DC for your level, or the level in `value`.",
        Task("arcana", _plus_half_level(_HARD, own=True), "Its nature is known.", "Try again after a long rest."),
        also=["identify magical thing"],
    ),
    _move(
        "sense magic",
        "Arcana against the hard DC for your level.",
        Task("arcana", _plus_half_level(_HARD, own=True), "Its tradition and place are known."),
    ),
    _move(
        "read intentions",
        "Insight against 10 + half the target's level.",
        Task("insight", _plus_half_level(10), "Its motives are plain."),
    ),
    _move(
        "disbelieve",
        "Insight against 15 + half the illusion's level, in `value`.",
        Task("insight", _plus_half_level(15), "The illusion is seen through."),
    ),
    _move(
        "climb",
        "Athletics against the DC in `value`: rope 10, cliff 15 (the default), brick 20, smooth 25.",
        Task("athletics", _given(15), "The climb goes on.", "No headway is made.", "The climber falls."),
    ),
    _move(
        "swim",
        "Athletics against the DC in `value`: calm 10 (the default), choppy 15, stormy 20.",
        Task("athletics", _given(10), "The swim goes on.", "No headway is made.", "The swimmer sinks 1 square."),
    ),
    _move("slow fall", "Half an Acrobatics check comes off the falling damage in `value`.", slow_fall),
    _move("long jump", "Athletics ÷ 10 squares, or ÷ 5 with a running start.", _jump("square", ""), "running start"),
    _move("high jump", "Athletics ÷ 10 feet, or ÷ 5 with a running start.", _jump("foot", "feet"), "running start"),
    _move("lore", "What the skill in `value` tells you of a subject, or of the `target`.", lore),
    _move("gather information", "Streetwise, for an hour's rumours.", gather_information),
)
