"""Skill actions that are one check against a DC, or whose result is a distance."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.combat.check import Check, Result
from bot.combat.effects import Change
from bot.combat.events.health import Part
from bot.combat.scene import Scene
from bot.combat.system import Move, MoveUse
from bot.errors import Refusal
from bot.names import pick
from bot.systems.orcus.events import Jumped, Knowledge, LandedSafely, Learned, TaskName, TaskTried
from bot.systems.orcus.tables import DIFFICULTIES

Difficulty = Callable[[Scene, MoveUse], int]
_LORE_SKILLS = ("arcana", "dungeoneering", "history", "nature", "religion")
_TIERS: dict[Knowledge, tuple[int, ...]] = {"subject": (10, 20, 25), "creature": (15, 20, 25), "rumours": (13, 20, 25)}


def _roll(scene: Scene, move: MoveUse, skill: str, dc: int | None = None) -> Result:
    """A DC that comes from a monster's level is as secret as the monster's numbers."""
    scene.actions.warn(move.actor)
    source = move.targets[0] if move.targets else None
    mods = move.mods.plus(Change(to="roll", amount=5, type="temporary")) if "temporary" in move.mods else move.mods
    dc_text = "" if dc is None else str(dc)
    return scene.checks.roll(Check(move.actor, "check", skill, dc=dc_text, mods=mods.without(skill), source=source))


def _try(task: TaskName, skill: str, difficulty: Difficulty, scene: Scene, move: MoveUse) -> None:
    dc = difficulty(scene, move)
    total = _roll(scene, move, skill, dc).total
    scene.emit(TaskTried(task, "success" if total >= dc else "blunder" if total <= dc - 5 else "failure"))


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
        scene.emit(LandedSafely(actor.who, damage.total))
        return
    damage.amounts = {"": damage.total - softened}
    damage.steps += (Part(f"-{softened}", "slow fall"),)
    health.damage(actor, damage)
    if not actor.effect("prone"):
        scene.conditions.inflict(actor, "prone")


def _jump(*, high: bool) -> Callable[[Scene, MoveUse], None]:
    def jump(scene: Scene, move: MoveUse) -> None:
        distance = max(0, _roll(scene, move, "athletics").total) // (5 if "running start" in move.mods else 10)
        scene.emit(Jumped(move.actor.who, distance, high))

    return jump


def _learn(scene: Scene, move: MoveUse, skill: str, about: Knowledge) -> None:
    total = _roll(scene, move, skill).total
    scene.emit(Learned(move.actor.who, about, sum(total >= dc for dc in _TIERS[about])))


def lore(scene: Scene, move: MoveUse) -> None:
    typed = move.value or next((skill for skill in _LORE_SKILLS if skill in move.mods), "")
    if not typed:
        raise Refusal("Name the skill as `value`: `arcana`, `dungeoneering`, `history`, `nature` or `religion`.")
    skill = pick(typed, {name: name for name in _LORE_SKILLS}, "lore skill")
    _learn(scene, move, skill, "creature" if move.targets else "subject")


def gather_information(scene: Scene, move: MoveUse) -> None:
    _learn(scene, move, "streetwise", "rumours")


def _move(
    name: str, summary: str, run: Callable[[Scene, MoveUse], None], *words: str, also: Sequence[str] = ()
) -> Move:
    return Move(name, summary, run, "any", shown="typed", words=words, aliases=also)


def _task(name: TaskName, summary: str, skill: str, dc: Difficulty, *words: str, also: Sequence[str] = ()) -> Move:
    return _move(name, summary, partial(_try, name, skill, dc), *words, also=also)


_HARD, _THIEVERY = DIFFICULTIES["hard"], "sleight of hand"
TASKS = (
    _task(
        "disable device",
        "Thievery against 20, or the trap's DC in `value`. `mod:temporary` gives +5.",
        _THIEVERY,
        _given(20),
        "temporary",
    ),
    _task("open lock", "Thievery against 20.", _THIEVERY, _given(20), also=["pick lock"]),
    _task(
        "pick pocket",
        "Thievery against 20 + half the target's level, or 10 more in a fight.",
        _THIEVERY,
        _pocket,
        also=["pickpocket"],
    ),
    _task("sleight of hand", "Thievery against 15, to pick up a small item unseen.", _THIEVERY, _given(15)),
    _task("soothe beast", "Nature against the hard DC for the target's level.", "nature", _plus_half_level(_HARD)),
    _task(
        "identify power",
        "Arcana against 15 + half the level in `value`.",
        "arcana",
        _plus_half_level(15),
        also=["identify persistent power"],
    ),
    _task(
        "identify magic",
        "Arcana against the hard DC for your level, or the level in `value`.",
        "arcana",
        _plus_half_level(_HARD, own=True),
        also=["identify magical thing"],
    ),
    _task("sense magic", "Arcana against the hard DC for your level.", "arcana", _plus_half_level(_HARD, own=True)),
    _task("read intentions", "Insight against 10 + half the target's level.", "insight", _plus_half_level(10)),
    _task("disbelieve", "Insight against 15 + half the illusion's level, in `value`.", "insight", _plus_half_level(15)),
    _task(
        "climb",
        "Athletics against the DC in `value`: rope 10, cliff 15 (the default), brick 20, smooth 25.",
        "athletics",
        _given(15),
    ),
    _task(
        "swim",
        "Athletics against the DC in `value`: calm 10 (the default), choppy 15, stormy 20.",
        "athletics",
        _given(10),
    ),
    _move("slow fall", "Half an Acrobatics check comes off the falling damage in `value`.", slow_fall),
    _move("long jump", "Athletics ÷ 10 squares, or ÷ 5 with a running start.", _jump(high=False), "running start"),
    _move("high jump", "Athletics ÷ 10 feet, or ÷ 5 with a running start.", _jump(high=True), "running start"),
    _move("lore", "What the skill in `value` tells you of a subject, or of the `target`.", lore),
    _move("gather information", "Streetwise, for an hour's rumours.", gather_information),
)
