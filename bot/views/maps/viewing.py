"""Makes a reader's view of the map. Whatever they may not know is dropped here, before anything is worked out."""

from collections.abc import Collection, Iterable, Sequence

from bot.combat.creature import Creature
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import Terrain
from bot.combat.positions import RegionLinks, placement_of
from bot.combat.scene import Scene
from bot.names import fold
from bot.views.maps import framing
from bot.views.maps.initials import initials
from bot.views.maps.view import GridView, MapView, Overlay, Region, RegionsView, Token
from bot.wording import Reader

_SHARES = {"unhurt": 1.0, "hurt": 0.75, "bloodied": 0.5, "near death": 0.25}


def has_map(scene: Scene) -> bool:
    return bool(scene.terrain and placement_of(scene.fight)) or bool(_links(scene))


def view_of(scene: Scene, reader: Reader, *, area: Collection[Square] = (), whole: bool = False) -> MapView | None:
    """None if there is nothing to draw. `area` takes the place of the last one; `whole` is not cropped."""
    if scene.terrain and (placement := placement_of(scene.fight)):
        # What an unseen creature does on its turn would show where it is.
        by_unseen = scene.acting and not (reader.hidden or any(map(scene.board.is_seen, scene.acting)))
        return _grid(scene, scene.terrain, reader, area or (() if by_unseen else placement.area), whole)
    return regions_of(scene, reader) if _links(scene) else None


def located(scene: Scene, reader: Reader) -> list[Creature]:
    return [creature for creature in scene.combatants if reader.hidden or scene.board.is_seen(creature)]


def _links(scene: Scene) -> list[tuple[str, str]]:
    stored = scene.fight.state.get(RegionLinks) if scene.fight else None
    return stored.links if stored else []


def _tokens(scene: Scene, reader: Reader, creatures: Sequence[Creature]) -> list[Token]:
    short, tokens = initials(creature.name for creature in creatures), []
    for creature in creatures:
        gauge, share = scene.health.gauge(creature), None
        if gauge.maximum and reader.knows(gauge.who):
            share = min(1, max(0, gauge.hp / gauge.maximum))
        elif gauge.maximum:
            share = _SHARES.get(gauge.word, 0)
        tokens.append(
            Token(
                creature.name,
                short[creature.name],
                scene.side(creature),
                reader.part(gauge),
                share,
                creature.status,
                acting=scene.is_turn_of(creature),
                unseen=not scene.board.is_seen(creature),
                picture=creature.picture,
            )
        )
    return tokens


def _grid(scene: Scene, terrain: Terrain, reader: Reader, area: Collection[Square], whole: bool) -> GridView:
    def visible(squares: Iterable[Square]) -> tuple[Square, ...]:
        on_map = filter(terrain.has, squares)
        return tuple(sorted(each for each in on_map if reader.hidden or not terrain.is_fogged(Space(each))))

    creatures = located(scene, reader)
    spaces = [scene.board.space(creature) for creature in creatures]
    placed = tuple((t, space) for t, space in zip(_tokens(scene, reader, creatures), spaces, strict=True) if space)
    unplaced = tuple(c.name for c, space in zip(creatures, spaces, strict=True) if not space and c.status != "dead")
    overlays = [
        Overlay("zone" if each.is_zone else "aura", each.name, each.bearer.name, visible(each.squares))
        for each in scene.board.marked()
        if reader.hidden or scene.board.is_seen(each.bearer)
    ]
    overlays.append(Overlay("area", "area", "", aimed := visible(area)))
    known = terrain if reader.hidden else terrain.as_seen()
    frame = framing.whole(known) if whole else framing.around(known, placed, aimed)
    return GridView(known, frame, placed, unplaced, tuple(each for each in overlays if each.squares), reader.hidden)


def regions_of(scene: Scene, reader: Reader) -> RegionsView:
    """Those that are linked, and any other that someone is seen in."""
    creatures, links = located(scene, reader), _links(scene)
    zones = [scene.order.slot(creature).zone for creature in creatures]
    names: dict[str, str] = {}
    for name in [*(end for link in links for end in link), *sorted(filter(None, zones))]:
        names.setdefault(fold(name), name)
    tokens = list(zip(_tokens(scene, reader, creatures), zones, strict=True))
    places = {key: place for place, key in enumerate(names)}
    return RegionsView(
        tuple(Region(name, tuple(t for t, zone in tokens if zone and fold(zone) == k)) for k, name in names.items()),
        tuple((places[fold(one)], places[fold(other)]) for one, other in links),
        tuple(token.name for token, zone in tokens if not zone and token.status != "dead"),
    )
