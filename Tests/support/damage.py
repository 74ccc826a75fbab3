"""Small random changes to JSON values, most of which a schema notices."""

import copy

REPLACEMENTS = [
    *[None, True, False, 0, 1, -1, 3, 1.5, 2.0, 2**53 - 1, 2**53, -(2**53), 1e300],
    *["", "a", "b", "abcdefg", "😀😀", "$infinity", "$-infinity", "$nan", "a:b", "a:b\n", "/path"],
    *["aGk", "aGk=", "aGk==", "aA==", "a", "aGVsbG8h", "0f8fad5b-d9cb-469f-a165-70867728950e"],
    *["2032-02-29T00:00:00.123456+02:00", "2100-02-29T00:00:00Z", "2031-04-31T00:00:00Z", "2031-03-04t05:06:60z"],
    *["2032-02-29", "2031-02-29", 253402300800, 1760000000.0005, "B", "A-ALIAS", "{}", "[1,", '"a"', '{"a":1}', "null"],
    *[[], [None], [1, 2, 3], ["a"], [[]], {}, {"a": 1}, {"a": None, "b": "x"}, {"kind": "a"}],
]


def damaged(value, rng):
    """A copy with one part replaced, removed, doubled or nudged."""
    root = [copy.deepcopy(value)]
    slots = list(_slots(root))
    owner, key = rng.choice(slots[1:] or slots)
    part, roll = owner[key], rng.random()
    if roll < 0.2 and owner is not root:
        del owner[key]
    elif roll < 0.3:
        other_owner, other_key = rng.choice(slots)
        owner[key] = copy.deepcopy(other_owner[other_key])
    elif roll < 0.55 and part is not None:
        owner[key] = _nudged(part, rng)
    else:
        owner[key] = copy.deepcopy(rng.choice(REPLACEMENTS))
    return root[0]


def _nudged(part, rng):
    if isinstance(part, bool):
        return not part
    if isinstance(part, int | float):
        return part + rng.choice([-1, 1, 0.5])
    if isinstance(part, str):
        return rng.choice([part[:-1], part + "A", part + "\n", part.rstrip("="), part.swapcase()])
    if isinstance(part, list):
        return part + part[-1:]
    return {**part, rng.choice(["a", "b", "other"]): rng.choice(REPLACEMENTS)}


def _slots(owner):
    for key in range(len(owner)) if isinstance(owner, list) else owner:
        yield owner, key
        if isinstance(owner[key], list | dict):
            yield from _slots(owner[key])
