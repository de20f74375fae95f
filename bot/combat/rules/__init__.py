"""The default rules, one class for each part of play. A game subclasses those that it plays differently."""

from bot.combat.scene import Scene


class Rules:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
