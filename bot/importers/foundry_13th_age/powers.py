"""A Foundry 13th Age character's powers, spells and talents."""

import re
from collections.abc import Sequence

from bot.combat.stat_block import Action
from bot.importers.books.attacks_13th_age import GAME, add_parts, trigger, uses
from bot.importers.books.drafts import Draft
from bot.importers.books.outcomes import Voice
from bot.importers.books.wording import FIXED, TYPE, pattern
from bot.importers.building import Builder
from bot.importers.foundry_13th_age.actor import Field
from bot.importers.foundry_13th_age.rolls import Rolls
from bot.systems.thirteenth_age.actions import BASIC, RANGED

_TRIGGERED = {
    "hitEven": "Natural even hit",
    "hitOdd": "Natural odd hit",
    "crit": "Crit",
    "miss": "Miss",
    "missEven": "Natural even miss",
    "missOdd": "Natural odd miss",
}
_ONLY_READ = {
    "always": "Always",
    "special": "Special",
    "castBroadEffect": "Cast for broad effect",
    "castPower": "Cast for power",
    "sustainOn": "Sustain on",
    "sustainedEffect": "Sustained effect",
    "finalVerse": "Final verse",
    "spellChain": "Chain spell",
    "breathWeapon": "Breath weapon",
    "cost": "Cost",
    "resources": "Resources",
}
_FIELDS = {"trigger": "Trigger", "target": "Target", "attack": "Attack", "hit": "Hit", "effect": "Effect"}
_ATTACK = pattern(
    r"\[\[ ?(?P<die>1?d20|2d20kh?1?) ?\+?(?P<bonus>[^\[\]]{0,300})\]\] ?vs\.? ?(?P<vs>AC|PD|MD)\b(?P<rest>.*)"
)
_AMOUNT = rf"(?:\{{[^{{}}]{{1,300}}\}}|{FIXED})"
_ROLLED = {
    "ongoing": pattern(rf"{_AMOUNT}(?= ongoing\b)"),
    "damage": pattern(rf"{_AMOUNT}(?=(?: {TYPE}| random energy)? damage\b)"),
}
_UPGRADE = pattern(rf"(?P<amount>{_AMOUNT})(?P<ongoing> ongoing)?(?: {TYPE})?(?: damage)?(?P<miss> on a miss)?")
_CHANGES_NUMBERS = pattern(r"damage|heal|bonus|penalty|hit points|recover")
_BASIC = pattern(r"(?:basic )?(melee|ranged) attack(?: \([\w ]+\))?")
_ESCALATING_MISS = "You gain a bonus to your miss damage with that attack equal to the escalation die."


def give(builder: Builder, owned: Sequence[Field], rolls: Rolls, attributes: Field) -> None:
    for item in owned:
        name, system = item["name"].text, item.system
        power = _Power(name, system, rolls)
        if item["type"].text != "power":
            builder.note(name, power.words(system["description"]), listed=item["type"].text == "equipment")
        elif not power.is_used():
            builder.note(name, power.source().replace("{", "").replace("}", ""))
        else:
            _store(builder, power.draft(), attributes)


def _store(builder: Builder, draft: Draft, attributes: Field) -> None:
    """A class's own basic attacks take the place of the game's, which always use Strength or Dexterity."""
    action = draft.action
    if action.to_hit and (bonus := attributes["attackMod"].number):
        action.to_hit += f" {bonus:+d}"
    if action.to_hit and "melee" in action.traits and attributes["weapon.melee.dualwield"].flag:
        action.traits += ", two-weapon"
    if action.to_hit and (basic := _BASIC.fullmatch(action.name)):
        name = BASIC if basic[1].lower() == "melee" else RANGED
        if not builder.creature.action(name):
            if name == BASIC:
                draft.store(builder)  # also under the name that its player knows
            action.name = name
    draft.store(builder)


class _Power:
    def __init__(self, name: str, system: Field, rolls: Rolls) -> None:
        self.name, self.system, self.rolls = name, system, rolls
        self.level = system["powerLevel"].number or 1
        self.fields = {key: self.words(system[key]) for key in (*_FIELDS, *_TRIGGERED, *_ONLY_READ)}
        self.upgrades = [
            (n, text) for n in range(2, 12) if n <= self.level and (text := self.words(system[f"spellLevel{n}"]))
        ]

    def words(self, node: Field) -> str:
        return self.rolls.text(node.text, self.level)

    def is_used(self) -> bool:
        """Whether it is something that one does, and not a feature that is simply had."""
        system = self.system
        acts = system["actionType"].text in ("standard", "move", "quick", "interrupt")
        return bool(self.fields["attack"] or self._uses() or acts or system["powerType"].text == "flexible")

    def _feats(self) -> list[str]:
        """Those that were taken."""
        feats = self.system["feats"].members[:10]
        return [f"Feat: {self.words(feat['description'])}" for feat in feats if feat["isActive"].flag]

    def source(self) -> str:
        labels = _FIELDS | _TRIGGERED | _ONLY_READ
        lines = [f"{labels[key]}: {text}".removeprefix("Effect: ") for key, text in self.fields.items() if text]
        lines += [f"Level {level}: {text}" for level, text in self.upgrades]
        return "\n".join([*lines, *self._feats()]) or self.words(self.system["description"])

    def _uses(self) -> str:
        usage, count = self.system["powerUsage"].text, self.system["maxQuantity"].number or 1
        if usage.startswith("recharge"):
            return f"recharge {roll}+" if (roll := self.system["recharge"].number) else "daily"
        period = "daily" if usage.startswith("daily") else "encounter" if usage == "once-per-battle" else ""
        return period and uses(count, period)

    def draft(self) -> Draft:
        draft = Draft(Action(name=self.name, uses=self._uses()), Voice(GAME), self.source())
        fields, usage = dict(self.fields), self.system["powerUsage"].text
        if usage == "cyclic" or "desperate" in usage or (usage == "recharge" and draft.action.uses == "daily"):
            draft.leave("Usage", usage)
        if self.system["powerType"].text == "flexible" and not fields["attack"]:
            self._flexible(draft)
        else:
            draft.asides += [f"{_FIELDS[key]}: {fields[key]}" for key in ("trigger", "target") if fields[key]]
            draft.asides = [aside for aside in draft.asides if aside != "Target: One enemy"]
            self._resolve(draft, fields)
        draft.left += [f"{label}: {fields[key]}" for key, label in _ONLY_READ.items() if fields[key]]
        draft.left += self._feats()
        if not (draft.left or any(fields.values())):
            draft.left.append(draft.source)
        return draft

    def _resolve(self, draft: Draft, fields: dict[str, str]) -> None:
        automatic = fields["attack"].lower().startswith("automatic")
        rolled = self._roll(draft)
        certain = all([self._upgrade(draft, fields, level, text) for level, text in self.upgrades])  # noqa: C419
        parts = [(label, fields[key]) for key, label in _TRIGGERED.items() if fields[key]]
        if not certain or not (rolled or automatic or not (fields["attack"] or fields["hit"])):
            draft.asides, draft.left = [], [draft.source]
            fields.update(dict.fromkeys(_ONLY_READ, ""))
            return
        if rolled:
            if fields["hit"]:
                draft.hit(fields["hit"])
            add_parts(draft, parts)
            if re.search(r"WEAPON|ranged weapon", draft.action.damage) or "@wpn" in self.system["hit"].text:
                draft.action.traits = ", ".join(filter(None, [draft.action.traits, "weapon"]))
        else:
            draft.left += [f"{label}: {text}" for label, text in parts]
        if effect := fields["effect"] if rolled else f"{fields['hit']} {fields['effect']}".strip():
            draft.effect(effect, of_user=fields["target"].lower() in ("", "you", "self") and not fields["attack"])

    def _roll(self, draft: Draft) -> bool:
        found = _ATTACK.fullmatch(self.system["attack"].text)
        if not found:
            return False
        action, bonus = draft.action, found["bonus"]
        action.to_hit, action.vs = self.rolls.attack(bonus) or "+0", found["vs"].lower()
        reach = self._range() or ("melee" if "atk.m" in bonus else "ranged" if "atk.r" in bonus else "")
        widened = self.system["critMod"].number
        traits = [
            reach,
            "advantage" if found["die"].startswith("2") else "",
            f"crit range {widened}" if widened else "",
        ]
        action.traits = ", ".join(filter(None, traits))
        if found["rest"].strip(". "):
            draft.leave("Attack", self.fields["attack"])
        return True

    def _range(self) -> str:
        named = set(re.findall(r"melee|ranged|close", self.system["range"].text.lower()))
        return named.pop() if len(named) == 1 else ""

    def _upgrade(self, draft: Draft, fields: dict[str, str], level: int, text: str) -> bool:
        """Puts a higher-level spell's amounts in place of the first. False if some could not be placed."""
        for piece in filter(None, re.split(r"(?:[,;] (?:and )?| and )(?![^{}]*\})", text.rstrip("."))):
            found = _UPGRADE.fullmatch(piece)
            if not found:
                if (line := f"Level {level}: {text}") not in draft.left:
                    draft.left.append(line)
                if _CHANGES_NUMBERS.search(piece):
                    return False
                continue
            key = "miss" if found["miss"] else "hit" if fields["hit"] else "effect"
            old = _ROLLED["ongoing" if found["ongoing"] else "damage"].search(fields[key])
            if not old:
                return False
            fields[key] = fields[key][: old.start()] + found["amount"] + fields[key][old.end() :]
        return True

    def _flexible(self, draft: Draft) -> None:
        """It is offered after any attack whose roll triggers it."""
        when, _, more = self.fields["trigger"].lower().partition(";")
        when, effect = when.strip(". ").removeprefix("any "), self.fields["effect"]
        heading = when if when in ("hit", "miss") else trigger(when)
        if not heading:
            draft.left += [f"Trigger: {self.fields['trigger']}", effect]
            return
        draft.action.traits = ", ".join(filter(None, ["flexible", heading, self._range()]))
        draft.asides += [more.strip()] if more else []
        if effect == _ESCALATING_MISS:
            draft.action.miss = "level + escalation"
        else:
            draft.leave("", effect)
