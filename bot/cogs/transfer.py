"""Files in and out."""

from collections.abc import Callable, Sequence

import discord

from bot.app import exporting, importing, pictures
from bot.app.command import Command
from bot.app.commands import maps
from bot.app.commands.imports import ImportMonsters, ImportSheets
from bot.app.unit_of_work import Request
from bot.cogs.dispatcher import Dispatcher
from bot.combat.creature import Creature
from bot.delivery import codes
from bot.delivery.answer import Answer
from bot.errors import Refusal
from bot.importers import files
from bot.markup import code, plural
from bot.views.reply import Reply

Source = discord.Attachment | tuple[str, bytes] | str
"""An upload, pasted text with a name, or a Pathbuilder id or link."""


async def _fetch(source: Source) -> tuple[str, bytes]:
    if isinstance(source, tuple):
        return source
    if isinstance(source, str):
        return "Pathbuilder export", await importing.fetch_pathbuilder(source)
    return await download(source, "A zip holds more.")


async def download(source: discord.Attachment, if_too_large: str) -> tuple[str, bytes]:
    if source.size > files.MAX_FILE:
        raise Refusal(f"{code(source.filename)} has {source.size / 2**20:.1f} MiB; the limit is 10 MiB. {if_too_large}")
    try:
        return source.filename, await source.read()
    except codes.TROUBLE:
        raise Refusal(f"Discord did not hand over {code(source.filename)}. Upload it again.") from None


async def bring_in(
    dispatcher: Dispatcher, interaction: discord.Interaction, source: Source, *, characters: bool
) -> None:
    async def read(request: Request, answer: Answer) -> ImportSheets | ImportMonsters:
        async def progress(done: int, total: int) -> None:
            await answer.progress(f"📥 Reading… {done:,} of {total:,} files.")

        async with dispatcher.app.looking(request.caller) as context:
            game = context.game if context.fight else context.channel_game
        with dispatcher.app.workers.one_at_a_time("An import", request.caller.server):
            result = await importing.read_file(dispatcher.app, *await _fetch(source), game.key, characters, progress)
        return ImportSheets(result) if characters else ImportMonsters(result)

    await dispatcher.run(interaction, read)


async def bring_map(
    dispatcher: Dispatcher, interaction: discord.Interaction, file: discord.Attachment, typed: maps.StartMap
) -> None:
    async def read(request: Request, answer: Answer) -> Command:
        async with dispatcher.app.looking(request.caller) as context:
            maps.require_may_start(context)
        options, workers = typed.cleaned(), dispatcher.app.workers
        with workers.one_at_a_time("A map's import", request.caller.server):
            name, data = await download(file, "Save it as JPEG or WebP, or with fewer pixels to a square.")
            found = await pictures.read_map(workers, name, data, options.size, options.layout)
        return maps.LoadMap.of(*found, options.fog)

    await dispatcher.run(interaction, read)


async def bring_token(
    dispatcher: Dispatcher,
    interaction: discord.Interaction,
    file: discord.Attachment | None,
    command: Callable[[str, bytes], Command],
) -> None:
    """The command is given the picture's id and the picture, which are empty with no file."""

    async def read(request: Request, answer: Answer) -> Command:
        if file is None:
            return command("", b"")
        workers = dispatcher.app.workers
        with workers.one_at_a_time("Your last picture's import", request.caller.user):
            return command(*await pictures.read_token(workers, *await download(file, "Make it smaller.")))

    await dispatcher.run(interaction, read)


async def exported(dispatcher: Dispatcher, creatures: Sequence[Creature], kind: str, as_json: bool) -> Reply:
    if not creatures:
        raise Refusal(f"You have no {kind} to export.")
    stem = "".join(c if c.isalnum() else "-" for c in creatures[0].name) if len(creatures) == 1 else f"{kind}s"
    file = await dispatcher.app.workers.slow.run(exporting.creatures_file, creatures, stem, as_json)
    return Reply(f"{plural(len(creatures), kind)}. `/{kind} import` reads this file back.", private=True, file=file)
