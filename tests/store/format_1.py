"""Today's meaning in the terms of format 1. It shares nothing with the upgrade, so that each checks the other."""

_MEMO_KEYS = {
    "pf2e creature": {
        "regeneration_off": "regeneration off",
        "died_in_round": "last chance",
        "doomed_at_death": "doomed at death",
    },
    "orcus creature": {"action_point_round": "action point round", "used": "used {}"},
    "13th-age creature": {
        "rally_failed_round": "rally failed in round",
        "wounded": "wounded this fight",
        "failed_recharges": "failed to recharge {}",
    },
    "5td creature": {"rounds_dying": "rounds dying", "full_scores": "full {}"},
    "pf2e affliction": {"text": "affliction", "first_stage": "stage", "next_save": "next"},
    "pf2e stage condition": {"affliction": "stage of"},
    "orcus feint": {"attacker": "only to"},
    "orcus fight": {"unmoved": "{} unmoved by {}"},
    "13th-age fight": {"in_spirit": "fought in spirit {}", "flee_votes": "flees {}"},
    "5td fight": {"retreated": "retreated/{}"},
    "5td channel": {"uncounted_at_rest": "uncounted hours/{}"},
}
_NOTED_AT_NOTHING = ("regeneration off", "last chance", "action point round", "hour", "hours", "next", "accomplice")


def _memo(states):
    memo = {}
    for state, fields in states.items():
        for field, value in fields.items():
            key = _MEMO_KEYS.get(state, {}).get(field, field.replace("_", " "))
            if field == "turns":
                memo |= {f"{fact}/{who}": n for who, turn in value.items() for fact, n in turn.items() if n}
            elif field == "flames":
                memo |= {f"flame/{flame['kind']}/{flame['bearer']}": flame["hours"] for flame in value}
            elif isinstance(value, list):
                memo |= {key.format(*each if isinstance(each, list) else [each]): 1 for each in value}
            elif isinstance(value, dict):
                memo |= {key.format(name): number for name, number in value.items()}
            elif value or (value is not None and key in _NOTED_AT_NOTHING):
                memo[key] = value
    if "last chance" in memo:
        memo.setdefault("doomed at death", 0)
    if any(key.startswith("fought in spirit") for key in memo):
        memo["fought in spirit"] = 1
    return memo


def of(value):
    if isinstance(value, list):
        return list(map(of, value))
    if not isinstance(value, dict):
        return value
    old = {key: of(inner) for key, inner in value.items() if key not in ("state", "instant_damage")}
    if "state" in value:
        old["memo"] = _memo(value["state"])
    if value.get("instant_damage"):
        old["memo"]["damage"] = value["instant_damage"]
    if "block" in value:
        old |= old.pop("block")
    return old
