"""Small files of each format, and a way to use what they give."""

import json

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.named_dice import NamedDice
from bot.combat.scene import Scene
from bot.importers.reading import read
from bot.systems import GAMES
from bot.systems.pf2e.tables import SKILLS


def build(**changes):
    """A level 5 Pathbuilder fighter."""
    ranks = {"classDC": 2, "perception": 4, "fortitude": 4, "reflex": 2, "will": 2, "martial": 4, "unarmed": 2}
    usual = {
        "name": "Renée d'Arc",
        "class": "Fighter",
        "level": 5,
        "ancestry": "Human",
        "keyability": "str",
        "abilities": {"str": 19, "dex": 14, "con": 14, "int": 12, "wis": 12, "cha": 8},
        "attributes": {"ancestryhp": 8, "classhp": 10, "bonushp": 2, "bonushpPerLevel": 1, "speed": 25},
        "proficiencies": dict.fromkeys(SKILLS, 0) | ranks | {"athletics": 4},
        "acTotal": {"acTotal": 23},
    }
    return {"success": True, "build": usual | changes}


def npc(*items, **attributes):
    """A level 4 Foundry Pathfinder 2e monster."""
    system = {
        "abilities": {name: {"mod": mod} for name, mod in zip(ABILITIES, (4, 1, 3, -2, 0, -1), strict=True)},
        "attributes": {"ac": {"value": 20}, "hp": {"max": 60, "value": 3}, "speed": {"value": 25}} | attributes,
        "details": {"level": {"value": 4}},
        "perception": {"mod": 9},
        "saves": {"fortitude": {"value": 13}, "reflex": {"value": 8}, "will": {"value": 7}},
        "skills": {"stealth": {"base": 10}},
    }
    return {"name": "Bog Brûte", "type": "npc", "system": system, "items": list(items)}


ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def item(kind, name, text="", traits=(), **system):
    described = {"description": {"value": text}, "traits": {"value": list(traits)}}
    return {"_id": name, "type": kind, "name": name, "system": described | system}


def strike(name, *rolls, traits=(), **system):
    keys = ("damage", "damageType", "category")
    damage = {f"k{index}": dict(zip(keys, roll, strict=False)) for index, roll in enumerate(rolls)}
    return item("melee", name, traits=traits, bonus={"value": 12}, damageRolls=damage, **system)


def ability(name, text, traits=(), actions=2, **system):
    kind = {"value": "action" if actions else "passive"}
    return item("action", name, text, traits, actionType=kind, actions={"value": actions}, **system)


def result(content, game="generic", characters=False):
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    return read("upload", text if isinstance(text, bytes) else text.encode(), game, characters)


def one(content, game="generic", characters=False):
    (imported,) = result(content, game, characters).creatures
    return imported


def numbers(creature):
    return GAMES[creature.system].sheets.numbers(creature)


def said(imported, words):
    return any(words in line for line in imported.unread)


class Faces:
    """A d20 shows the given face; every other die shows 3."""

    def __init__(self, d20):
        self.d20 = d20

    def draw(self, sides, count):
        return [self.d20 if sides == 20 else 3] * count


def target_after(creature, action, d20):
    """A target with 100 HP, AC 20 and +10 saves, after the action."""
    scene = Scene(GAMES[creature.system], dice=NamedDice(Faces(d20)), games=GAMES)
    actor, target = creature.model_copy(deep=True), Creature(id="ox", name="Ox", system=creature.system)
    actor.id = "actor"
    scene.add([actor, target])
    edit(scene, target, "level 4, hp 100, ac 20, fort +10, ref +10, will +10")
    scene.actions.use(scene.actions.prepare(actor, actor.action(action), [target]))
    return target
