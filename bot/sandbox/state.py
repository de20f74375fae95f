"""`.state`: a channel's fight and a server's sheets, as a GM sees them."""

from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.sandbox.protocol import Json


async def state(seat: Seat) -> Json:
    scene, fight = seat.scene, seat.fight
    keys = [sheet.key for sheet in await seat.records.containing("sheet", "", most=100_000)]
    await seat.records.load(keys)
    sheets = filter(None, (seat.records.get(key, Creature) for key in keys))
    creatures = {creature.name: _creature(seat, creature) for creature in (*sheets, *scene.combatants)}
    if fight is None:
        return {"fight": None, "creatures": creatures}
    turn = next((creature.name for creature in scene.acting), None)
    order = [creature.name for creature in scene.combatants]
    about = {"round": fight.round, "turn": turn, "order": order, "escalation": 0} | fight.counters
    return {"fight": about, "creatures": creatures}


def _creature(seat: Seat, creature: Creature) -> Json:
    scene, place = seat.scene if seat.scene.place(creature) else seat.scene_of(creature), seat.scene.place(creature)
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
        "initiative": place.initiative if place else None,
        "status": creature.status,
        "effects": effects,
        "pools": {name: pool.value for name, pool in scene.sheets.pools(creature).items()},
        "stats": {
            name: numbers.get(f"{name} score", value) for name, value in numbers.items() if not name.endswith(" score")
        },
    }
