"""The default stats, and a shield that is only noted."""

from bot.combat.rules.sheets import Sheets


class GenericSheets(Sheets):
    known = (*Sheets.known, "shield", "attack")
    choices = {"shield": ("buckler", "wooden", "steel", "tower", "light", "heavy")}
