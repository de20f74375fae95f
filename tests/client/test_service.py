import logging

import pytest
from pydantic import ValidationError

from bot.client.service import Redacting
from bot.settings import Settings


def test_tokens_are_kept_out_of_the_log():
    record = logging.makeLogRecord({"msg": "POST /interactions/12/aW50.x-y/callback as secret.token"})
    assert Redacting("secret.token").format(record).endswith("POST /interactions/12/[token]/callback as [token]")


def test_shards_are_given_as_ranges(monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_SHARDS", "0-2, 5")
    assert Settings(_env_file=None, shard_count=6).shards == [0, 1, 2, 5]
    with pytest.raises(ValidationError, match="SHARD_COUNT"):
        Settings(_env_file=None, shard_count=5)


def test_an_env_file_saved_on_windows_is_read(tmp_path, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN="abc.def"\r\nTURNWRIGHT_DB=\r\n')
    assert Settings(_env_file=tmp_path / ".env").token.get_secret_value() == "abc.def"
