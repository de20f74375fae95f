"""A character's size and traits. The export names its ancestry and heritage, but not the traits that they give."""

from bot.importers.building import Builder
from bot.importers.pathbuilder.build import Build, squeezed
from bot.names import fold

_SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_HUMANOIDS = (
    *("anadi", "android", "catfolk", "dwarf", "elf", "fetchling", "gnoll", "gnome", "goblin", "goloma", "grippli"),
    *("halfling", "hobgoblin", "human", "kashrishi", "kitsune", "kobold", "lizardfolk", "nagaji", "orc", "ratfolk"),
    *("samsaran", "sarangay", "shisk", "shoony", "strix", "surki", "tanuki", "tengu", "vanara", "vishkanya", "yaoguai"),
)
# The traits that come with each, besides its own name.
_ANCESTRIES = {
    **dict.fromkeys(_HUMANOIDS, ("humanoid",)),
    **dict.fromkeys(("athamaru", "azarketi", "merfolk"), ("humanoid", "amphibious")),
    **dict.fromkeys(("centaur", "minotaur"), ("humanoid", "beast")),
    "automaton": ("construct",),
    "awakened animal": ("beast",),
    "conrasu": ("aeon", "plant"),
    "dragonet": ("dragon",),
    "fleshwarp": ("humanoid", "aberration"),
    "ghoran": ("humanoid", "plant"),
    "jotunborn": ("humanoid", "giant"),
    "kholo": ("humanoid", "gnoll"),
    "leshy": ("plant",),
    "poppet": ("humanoid", "construct"),
    "skeleton": ("undead",),
    "sprite": ("fey",),
    "tripkee": ("humanoid", "grippli"),
    "wayang": ("humanoid", "shadow"),
    "yaksha": ("spirit",),
}
_VERSATILE_HERITAGES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("ardande", "changeling", "dhampir", "dragonblood", "duskwalker", "ifrit", "naari"), ()),
    **dict.fromkeys(("nephilim", "oread", "reflection", "suli", "sylph", "talos", "undine"), ()),
    **dict.fromkeys(("aasimar", "aphorite", "ganzi", "tiefling"), ("nephilim",)),
    **dict.fromkeys(("aiuvarin", "half-elf"), ("elf",)),
    **dict.fromkeys(("dromaar", "half-orc"), ("orc",)),
    "beastkin": ("beast",),
    "hungerseed": ("oni",),
}
_UNDEAD_ARCHETYPES = ("ghost", "ghoul", "lich", "mummy", "vampire", "zombie")


def add_size_and_traits(builder: Builder, build: Build) -> None:
    size = squeezed(build["sizename"].text)
    if size not in _SIZES and (number := build["size"].whole) is not None and 0 <= number < len(_SIZES):
        size = _SIZES[number]
    if size in _SIZES:
        builder.note("Size", size, listed=False)
    ancestry, heritage = (fold(build[key].text[:60]) for key in ("ancestry", "heritage"))
    traits = [ancestry, *_ANCESTRIES.get(ancestry, ())]
    if heritage in _VERSATILE_HERITAGES:
        traits += [heritage, *_VERSATILE_HERITAGES[heritage]]
    feats = set(map(fold, build.feats))
    traits += [trait for kind in _UNDEAD_ARCHETYPES if f"{kind} dedication" in feats for trait in (kind, "undead")]
    traits += [trait for trait in ("holy", "unholy") if trait in build.features]
    # What `Traits` leaves out counts as false, so a list that may be short has another title.
    complete = ancestry in _ANCESTRIES and "mixed" not in heritage
    if text := ", ".join(dict.fromkeys(filter(None, traits))):
        builder.note("Traits" if complete else "Ancestry", text, listed=False)
    if not complete:
        builder.remark("The traits of its ancestry are not all known. Add them as stats: `traits humanoid elf`.")
