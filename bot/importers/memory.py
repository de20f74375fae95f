"""A cap on what reading one file may take. It holds for the whole process, so it is only for a worker's."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from bot.errors import Refusal
from bot.importers.files import MIB

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MAX_MEMORY = 1024 * MIB  # a WebP of 40 megapixels takes about 700


def capped(function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Only Linux enforces it. Elsewhere the limits on bytes and pixels are all there is."""
    if sys.platform != "linux":
        return function(*arguments)
    import resource

    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    before = resource.getrlimit(resource.RLIMIT_AS)
    cap = min([used + MAX_MEMORY, *(limit for limit in before if limit != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_AS, (cap, before[1]))
    try:
        return function(*arguments)
    except MemoryError:
        raise Refusal("That file takes too much memory to read. Make it smaller.") from None
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)
