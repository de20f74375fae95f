"""An action as it is put together from the parts of its entry."""

from dataclasses import dataclass, field

from bot.combat.stat_block import Action
from bot.importers.books.outcomes import Outcome, Voice, read_outcome, read_sequel
from bot.importers.building import Builder, prose

SEQUELS = ("aftereffect", "first failed save", "second failed save")


@dataclass
class Draft:
    action: Action
    voice: Voice
    source: str  # all of its words, in case none of it can be automated
    asides: list[str] = field(default_factory=list)  # range and targets: to be read, but nothing to automate
    left: list[str] = field(default_factory=list)  # what is not automated
    _last: tuple[str, Outcome] | None = None  # the field and outcome that a sequel would follow

    def add(self, name: str, clauses: list[str]) -> None:
        setattr(self.action, name, "; ".join(filter(None, [getattr(self.action, name), *clauses])))

    def leave(self, label: str, text: str) -> None:
        self.left.append(f"{label}: {text}" if label else text)
        self._last = None

    def hit(self, text: str) -> None:
        outcome = read_outcome(text, self.voice)
        self.action.damage = outcome.damage
        self.add("effect", outcome.clauses())
        self._heal(outcome, outcome.heals_self)  # an attack heals the attacker
        self._settle("Hit", text, "effect", outcome, unused=outcome.half)

    def miss(self, text: str) -> None:
        outcome = read_outcome(text, self.voice)
        half = outcome.half and bool(self.action.damage)
        self.add("miss", ["half" if half else "", outcome.damage, *outcome.clauses()])
        self._settle("Miss", text, "miss", outcome, unused=bool(outcome.heal) or half != outcome.half)

    def effect(self, text: str, *, of_user: bool = False, label: str = "Effect") -> None:
        """What happens with no roll, or whatever the roll."""
        outcome = read_outcome(text, self.voice, of_user=of_user)
        if self.action.to_hit:
            self.add("always", outcome.clauses())
            self._settle(label, text, "always", outcome, unused=bool(outcome.damages or outcome.heal or outcome.half))
            return
        self.action.damage = outcome.damage
        self.add("effect", outcome.clauses())
        self._heal(outcome, not outcome.heals_self or (of_user and not outcome.damages))
        self._settle(label, text, "effect", outcome, unused=outcome.half)

    def triggered(self, label: str, trigger: str, text: str, *, adds: bool) -> None:
        """What a natural roll or a crit sets off. Its damage is taken only if it `adds` to any other."""
        outcome = read_outcome(text, self.voice)
        if outcome.damages and not adds:
            self.leave(label, text)
            return
        self.add("effect", [*outcome.damage_clauses(trigger), *outcome.clauses(trigger)])
        self._settle(label, text, "effect", outcome, unused=bool(outcome.heal) or outcome.half)

    def sequel(self, label: str, text: str) -> None:
        complete = False
        if self._last:
            clauses, complete = read_sequel(label.lower(), text, self._last[1], self.voice)
            self.add(self._last[0], clauses)
        if not complete:
            self.leave(label, text)

    def _heal(self, outcome: Outcome, reaches: bool) -> None:
        """`reaches` is whether the action's `heal` would go to the one who is meant."""
        if reaches:
            self.action.heal = outcome.heal
        elif outcome.heal:
            outcome.complete = False

    def _settle(self, label: str, text: str, name: str, outcome: Outcome, *, unused: bool) -> None:
        if unused or not outcome.complete:
            self.leave(label, text)
        # A sequel follows the last effect named, so all of the text must have been read.
        self._last = (name, outcome) if outcome.complete else None

    def finished(self) -> Action:
        text = "\n".join([*self.asides, *self.left]).replace("{", "").replace("}", "")
        return self.action.copy_with(text=prose(text), imported=True)

    def store(self, builder: Builder) -> None:
        """Asides alone do not count as something left unread."""
        action, source = self.finished(), self.source.replace("{", "").replace("}", "")
        if self.left:
            builder.action(action, source)
        elif builder.action(action.copy_with(text=""), source):
            *earlier, added = builder.creature.actions
            builder.creature.revise(actions=[*earlier, added.copy_with(text=action.text)])
