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


def _only_line(event):
    return event["lines"][0] if event else None


def _versions(line):
    """A line with format 1's marks, as a GM reads it, as players do with open numbers, and as they do without."""

    def read(numbers):
        parts = [[""]]  # the secrets that are open, each with its one or two texts
        for character in line:
            if character == "\x02":
                parts.append([""])
            elif character == "\x03":
                parts[-1].append("")
            else:
                text = parts.pop()[0 if numbers else 1] if character == "\x04" else character
                parts[-1][-1] += text
        return " · ".join(fact for fact in parts[0][0].split(" · ") if fact)

    return [read(True).replace("\x01", ""), *("" if "\x01" in text else text for text in (read(True), read(False)))]


def with_marks_read(noted):
    """What was noted from format 1, with its narration in the form that `of` gives."""
    if isinstance(noted, list):
        return list(map(with_marks_read, noted))
    if not isinstance(noted, dict):
        return noted
    read = {key: with_marks_read(inner) for key, inner in noted.items()}
    if "lines" in noted:
        read["lines"] = list(map(_versions, noted["lines"]))
    if "passed_to" in noted:
        read["passed_to"] = _versions(f"▶️ **{noted['passed_to']}**") if noted["passed_to"] else None
    if "closed" in noted:
        read["label"] = _versions(noted["label"]) if noted["label"] else None
        read["closed"] = noted["closed"].replace("\x01", "")
    return read


def of(value):
    if isinstance(value, list):
        return list(map(of, value))
    if not isinstance(value, dict):
        return value
    old = {key: of(inner) for key, inner in value.items() if key not in ("state", "instant_damage")}
    for key in ("imported_as", "dice_only", *(["secret"] if "move" in value else [])):
        if key in old and not old[key]:  # new since, and as if it were not there
            del old[key]
    if "state" in value:
        old["memo"] = _memo(value["state"])
    if "instant_damage" in value and not value["fight"]:  # an effect of format 1 is of no fight in particular
        del old["fight"]
    if value.get("instant_damage"):
        old["memo"]["damage"] = value["instant_damage"]
    if "events" in value:
        old["lines"] = [line for event in old.pop("events") for line in event["lines"]]
    if "turn_began" in value:
        old["passed_to"] = _only_line(old.pop("turn_began"))
    if "closed" in value:
        old["label"] = _only_line(old["label"])
    if value.get("is") == "old narration":
        old["lines"] = [[gm, numbers if numbers is not None else gm, public] for gm, numbers, public in old["lines"]]
        old["lines"] = [[gm, numbers, numbers if public is None else public] for gm, numbers, public in old["lines"]]
    if "block" in value:
        old |= old.pop("block")
    return old
