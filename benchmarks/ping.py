"""The floor: a bare discord.py bot with one command."""

import os

import discord


class Ping(discord.Client):
    async def setup_hook(self):
        await tree.sync()


client = Ping(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(
    client,
    allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
    allowed_installs=discord.app_commands.AppInstallationType(guild=True),
)


@tree.command(description="Answers")
async def ping(interaction: discord.Interaction):
    await interaction.response.send_message("pong")


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
