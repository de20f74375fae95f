"""Rolls against d20 and odds against icepool, result text included. Usage: python -m benchmarks.dice D20_PYTHON"""

import json
import subprocess
import sys
import time
from statistics import median

SEEN = ["1d20+7", "4d6kh3", "2d20kh1+5", "8d6", "1d8+2d6+4", "2d6ro<3+5"]
ROUNDS = 7
WORST = [
    *("10000d6", "10000d1000000kh5000", "5000d2!", "9999d6sa", "100x 100d6kh3", "1d1e1", "4000d6rr<6", "9**9**9"),
    *(
        "+".join(["d6"] * 333),
        "(" * 49 + "d6" + ")" * 49,
        "9000d6" + "kh8000kl7000" * 80,
        "a " * 500,
        "d6 " + "a-" * 490,
    ),
]


def time_rolls(roll, first):
    """Microseconds a roll: one seen before, and one never seen."""
    seen, new = SEEN * 500, [f"{text}+{first + n}" for n in range(200) for text in SEEN]
    for text in SEEN:
        roll(text)
    times = []
    for texts in (seen, new):
        started = time.process_time()
        for text in texts:
            str(roll(text))
        times.append((time.process_time() - started) / len(texts) * 1e6)
    return times


def cold(imports, others, work):
    """Milliseconds, the first time, in a new process that has only worked on dice of other sizes."""
    script = (
        f"import time; {imports}\n[[*map(str, ({others}))] for n in (3, 4, 5) for s in (3, 5, 7)]\n"
        f"t = time.perf_counter(); str({work}); print((time.perf_counter() - t) * 1000)"
    )
    return median(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(ROUNDS))


def main(d20_python):
    from bot import dice

    ours, theirs = [], []
    for turn in range(ROUNDS):
        ours.append(time_rolls(dice.roll, 1000 * turn))
        theirs.append(json.loads(subprocess.check_output([d20_python, __file__, "--d20"])))
    print("| Work | Turnwright | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for index, (work, target) in enumerate((("A roll seen before", 5), ("A new roll", 1))):
        us, them = (median(times[index] for times in side) for side in (ours, theirs))
        print(f"| {work} | {us:.1f} µs | d20 {them:.1f} µs | {them / us:.1f}× | {target}× |")
    for text, die in {
        "4d6kh3": "d6.highest(4, 3)",
        "20d6": "20 @ d6",
        "100d6": "100 @ d6",
        "10d10kh3": "d10.highest(10, 3)",
        "50d20kh10": "d20.highest(50, 10)",
    }.items():
        us = cold("from bot.dice import odds", "odds(f'{n}d{s}kh2'), odds(f'{n}d{s}')", f"odds({text!r})")
        them = cold("from icepool import d, d6, d10, d20", "d(s).highest(n, 2), n @ d(s)", die)
        print(f"| Odds of {text}, cold | {us:.2f} ms | icepool {them:.1f} ms | {them / us:.0f}× | 10× |")
    slowest = max((_cost(dice, text), text) for text in WORST)
    print(f"\nThe slowest of {len(WORST)} extreme inputs took {slowest[0]:.0f} ms of CPU: {slowest[1][:40]}")


def _cost(dice, text):
    started = time.process_time()
    try:
        str(dice.roll(text))
    except dice.DiceError as error:
        str(error)
    return (time.process_time() - started) * 1000


if __name__ == "__main__":
    if sys.argv[1] == "--d20":
        import d20

        print(json.dumps(time_rolls(d20.roll, 0)))
    else:
        main(sys.argv[1])
