"""Words that are a damage type, not a label, when they end a roll."""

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
