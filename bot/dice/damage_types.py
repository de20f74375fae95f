"""Words that are a damage type, not a label, when they end a roll."""

import re

DAMAGE_TYPES = frozenset(
    {
        *("acid", "bleed", "bludgeoning", "chaotic", "cold", "electricity", "evil", "fire", "force", "good", "holy"),
        *("lawful", "lightning", "mental", "necrotic", "negative", "negative energy", "piercing", "poison"),
        *("positive", "precision", "psychic", "radiant", "slashing", "sonic", "spirit", "splash", "thunder"),
        *("unholy", "vitality", "void"),
    }
)


def split_type(words: str) -> tuple[str, str]:
    """Trailing words as (damage type, label). `fire` and `fire damage` are a type; `fire bolt` is a label."""
    kind = words.lower().removesuffix(" damage")
    return (kind, "") if kind in DAMAGE_TYPES else ("", words)


def types_in(kind: str) -> list[str]:
    """Each type in `acid and lightning`, `acid/lightning` or `acid lightning`."""
    if DAMAGE_TYPES.issuperset(kind.split()):
        return kind.split()
    return [part.strip() for part in re.split(r"\band\b|[,/&]", kind) if part.strip()]
