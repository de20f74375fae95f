"""`/health` and `/metrics`, for a host's monitoring."""

import math

from aiohttp import web

from bot.client.turnwright import Turnwright
from bot.store import housekeeping
from bot.store.errors import StorageError


async def serve(bot: Turnwright, host: str, port: int) -> web.AppRunner:
    async def health(_: web.Request) -> web.Response:
        try:
            await housekeeping.fact(bot.app.database, "commands")
        except StorageError as error:
            return web.Response(status=503, text=f"{error}\n")
        connected = bool(bot.shards) and not any(shard.is_closed() for shard in bot.shards.values())
        return web.Response(status=200 if connected else 503, text="ok\n" if connected else "not connected\n")

    async def metrics(_: web.Request) -> web.Response:
        gauges = {"servers": len(bot.guilds), "fights": len(bot.trackers), "gateway_seconds": bot.latency}
        return web.Response(text=bot.metrics.text({name: n for name, n in gauges.items() if math.isfinite(n)}))

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, host, port).start()
    return runner
