import pytest

from bot.app.flood import Flood
from bot.errors import Refusal
from bot.store.models import Caller


def admitted(flood, times, user, server=1):
    count = 0
    for _ in range(times):
        try:
            flood.admit(Caller(user=user, server=server, channel=1))
            count += 1
        except Refusal:
            pass
    return count


def test_a_member_gets_a_burst_and_then_the_rate():
    now = [0.0]
    flood = Flood(2, 20, lambda: now[0])
    assert admitted(flood, 1000, user=1) == 30
    assert admitted(flood, 1, user=2) == 1
    now[0] += 5
    assert admitted(flood, 1000, user=1) == 10


def test_a_server_is_slowed_and_the_next_is_not():
    flood = Flood(2, 20, lambda: 0)
    assert sum(admitted(flood, 30, user) for user in range(20)) == 300
    with pytest.raises(Refusal, match="this server"):
        flood.admit(Caller(user=99, server=1, channel=1))
    assert admitted(flood, 5, user=99, server=2) == 5
