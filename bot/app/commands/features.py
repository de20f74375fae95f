"""Features: what is always on."""

from bot.app.command import Command
from bot.app.commands.actions import owners_named
from bot.app.context import CommandContext
from bot.combat import explaining
from bot.combat.creature import Creature
from bot.combat.events.abilities import FeatureSaved
from bot.combat.events.setup import ActionDeleted, Advice
from bot.combat.phrases.effects import parse_rule
from bot.combat.rules import vetting
from bot.combat.scene import Scene
from bot.combat.stat_block import MAX_FEATURES, Feature
from bot.errors import Refusal
from bot.names import fold, pick, tidy


class SetFeature(Command, stored_as="SetFeature"):
    setup = True
    name: str
    rule: str = ""
    owner: str = ""

    async def run(self, context: CommandContext) -> None:
        name, owners = tidy(self.name, "feature's name"), await owners_named(context, self.owner)
        feature = Feature(name=name, rule=self.rule)
        for creature in owners:
            vetting.require_feature(context.scene_of(creature), creature, feature)
            old = creature.feature(name)
            kept = [feature if each is old else each for each in creature.features]
            creature.revise(features=kept if old else [*kept, feature])
            if len(creature.features) > MAX_FEATURES:
                raise Refusal(
                    f"{creature} has {MAX_FEATURES} features, which is the limit. `/feature delete` makes room."
                )
        context.scene.features.forget()
        context.scene.emit(FeatureSaved(owners[0].who, feature))
        context.reply.remarks += map(Advice, _explained(context.scene_of(owners[0]), owners[0], feature))
        context.reply.edits = "feature", owners[0].id, name


def _explained(scene: Scene, owner: Creature, feature: Feature) -> list[str]:
    known = None if feature.rule else scene.system.feature_named[fold(feature.name)]
    if known and known.summary:
        return [f"> {known.summary}"]
    if not (known and known.reaction):
        return explaining.rule(scene, owner, parse_rule(known.rule if known else feature.rule))
    reaction = scene.actions.prepare(owner, known.reaction.copy_with(name=feature.name), [])
    return explaining.ability(scene, owner, reaction.ability)


class DeleteFeature(Command, stored_as="DeleteFeature"):
    setup = True
    name: str
    owner: str = ""

    async def run(self, context: CommandContext) -> None:
        owners = await owners_named(context, self.owner)
        name = pick(self.name, {feature.name: feature for feature in owners[0].features}, "feature").name
        for creature in owners:
            creature.revise(features=(feature for feature in creature.features if fold(feature.name) != fold(name)))
        context.scene.features.forget()
        context.scene.emit(ActionDeleted(owners[0].who, name))
