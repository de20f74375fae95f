"""`.state`: a channel's fight and a server's sheets, as a GM sees them."""

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.sandbox.protocol import Json


async def state(context: CommandContext) -> Json:
    scene, fight = context.scene, context.fight
    keys = [sheet.key for sheet in await context.records.containing("sheet", "", maximum=100_000)]
    await context.records.load(keys)
    sheets = filter(None, (context.records.get(key, Creature) for key in keys))
    creatures = {creature.name: _creature(context, creature) for creature in (*sheets, *scene.combatants)}
    if fight is None:
        return {"fight": None, "creatures": creatures}
    turn = next((creature.name for creature in scene.acting), None)
    order = [creature.name for creature in scene.combatants]
    about = {"round": fight.round, "turn": turn, "order": order, "escalation": 0} | fight.counters
    return {"fight": about, "creatures": creatures}


def _creature(context: CommandContext, creature: Creature) -> Json:
    scene, slot = (
        context.scene if context.scene.slot(creature) else context.scene_of(creature),
        context.scene.slot(creature),
    )
    numbers, conditions = scene.numbers(creature), scene.system.condition_named
    effects: Json = {}
    for name, value in scene.conditions.held(creature).items():
        effect, condition = creature.effect(name), conditions.get(name)
        valued = (condition and condition.valued) or (effect and effect.value is not None)
        shown = (int(effect.damage) if effect.damage.isdigit() else effect.damage) if effect and effect.damage else None
        effects |= dict.fromkeys(
            (name, *(condition.aliases if condition else ())), shown or (value if valued else True)
        )
    return {
        "hp": creature.hp,
        "max_hp": scene.health.max_hp(creature),
        "temp_hp": creature.temp_hp,
        "initiative": slot.initiative if slot else None,
        "square": str(space.corner) if (space := scene.board.space(creature)) else None,
        "region": slot.zone or None if slot else None,
        "status": creature.status,
        "effects": effects,
        "pools": {name: pool.value for name, pool in scene.sheets.pools(creature).items()},
        "stats": {
            name: numbers.get(f"{name} score", value) for name, value in numbers.items() if not name.endswith(" score")
        },
    }
