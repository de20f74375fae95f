"""`/map regions`."""

from bot.app.command import Command


class LinkRegions(Command, stored_as="LinkRegions"):
    links: str
