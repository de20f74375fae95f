import logging

import pytest
from pydantic import ValidationError

from bot.client import syncing
from bot.client.service import Redacting
from bot.settings import Settings


def test_tokens_are_kept_out_of_the_log():
    record = logging.makeLogRecord({"msg": "POST /interactions/12/aW50.x-y/callback as secret.token"})
    assert Redacting("secret.token").format(record).endswith("POST /interactions/12/[token]/callback as [token]")


async def test_a_sync_that_was_put_off_is_tried_until_it_works(table, monkeypatch):
    monkeypatch.setattr(syncing, "RETRY_SECONDS", 0)
    synced, table.discord.commands[None] = table.discord.commands[None], []
    table.discord.fail_next("PUT", "*/commands", 503, 0)
    await syncing.sync_later(table.bot, table.bot.app.database, 0)
    assert len(table.discord.commands[None]) == len(synced)


def test_shards_are_given_as_ranges(monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_SHARDS", "0-2, 5")
    assert Settings(_env_file=None, shard_count=6).shards == [0, 1, 2, 5]
    with pytest.raises(ValidationError, match="SHARD_COUNT"):
        Settings(_env_file=None, shard_count=5)


def test_an_env_file_saved_on_windows_is_read(tmp_path, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN="abc.def"\r\nTURNWRIGHT_DB=\r\n')
    assert Settings(_env_file=tmp_path / ".env").token.get_secret_value() == "abc.def"
