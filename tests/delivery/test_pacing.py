import asyncio
import time

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.delivery import pacing


async def test_requests_are_spaced_and_trackers_give_way():
    arrived = []

    async def note(request):
        arrived.append(request.query["name"])
        return web.Response()

    application, trace = web.Application(), aiohttp.TraceConfig()
    application.router.add_get("/", note)
    pacing.Pacer(20).watch(trace)
    async with Server(application, host="127.0.0.1") as server, aiohttp.ClientSession(trace_configs=[trace]) as session:

        async def send(name):
            if name == "tracker":
                pacing.give_way()
            headers = {} if name == "answer" else {"Authorization": "Bot x"}
            await session.get(server.make_url("/"), params={"name": name}, headers=headers)

        started = time.monotonic()
        await asyncio.gather(*map(send, [*["tracker"] * 8, "notice", "answer"]))
    assert time.monotonic() - started >= 8 / 20
    assert set(arrived[:3]) == {"tracker", "answer", "notice"}
