"""A schema in which all that can be long or many is so, though no name is longer than a person would make it."""

PROSE = "The quick brown fox - who is 1. of many - jumps over @the + lazy */ dog /* again. " * 7
# It has each escape of each language, so that some fall where a line ends.
TEXT = "".join(f'{index} "q" \\(x) $y ${{z}} \\ é😀\t\u202e\n' + "w" * (index % 7) for index in range(40))
WORDS = [f"{first}{second}" for first in ["north", "south", "east", "west"] for second in "Gate Hall Road Park".split()]
WORDS += [word + "Annex" for word in WORDS]
PATTERN = "^(?:" + "|".join(word + r"\d+" for word in WORDS) + ")$"
NUMBERS = list(range(1000, 3000))
SIGNS = {word: f'to "{word}"' for word in WORDS}
DOC = {"doc": PROSE}


def _fields(declaration):
    return {word: declaration for word in WORDS}


def sprawling_schema():
    views = [word.title() + "View" for word in WORDS]
    place = f"node<{'|'.join(views)}>"
    secrets = _fields({"type": "string", "sensitive": True})
    errors = [word.upper() for word in WORDS[:12]]
    types = {
        "Defaults": {
            **DOC,
            "fields": {
                "text": {"type": "string", "default": TEXT, **DOC},
                "numbers": {"type": "list<int>", "default": NUMBERS},
                "signs": {"type": "map<string>", "default": SIGNS},
                "texts": {"type": "list<string>", "default": [PROSE, *WORDS[:8]]},
                "anything": {"type": "any", "default": {"text": TEXT}},
                "address": {"type": "string", "pattern": PATTERN, "default": "westRoad7"},
                "motto": {"type": "string", "const": PROSE},
                "slashes": {"type": "string?", "pattern": "^" + r"\\" * 150 + "$"},
                "quotes": {"type": "list<string>", "default": ["a", "b", "cd"] * 30},
                "old": {"type": "int?", "deprecated": PROSE},
            },
        },
        "Closed": {"closed": True, "fields": _fields("int?")},
        "Deep": {"fields": {"value": "list<map<" * 12 + "message" + ">>" * 12}},
        "Compass": {"enum": {word: {"aliases": [word + "-1", word + "-2"]} for word in WORDS}, "open": True},
        "Heading": {"enum": {"up": {"aliases": WORDS}, "down": DOC}},
        "Fixed": {"fields": {"heading": {"type": "Heading", "const": "up"}}},
        "Literal": {"oneOf": {"text": "string", "flag": "bool", "number": "double", "closed": "Closed"}},
        "Holder": {"fields": {"place": place, "places": f"list<{place}>", "secret": secrets[WORDS[0]]}},
        "Choice": {
            "tag": "kind",
            "cases": {"secrets": {"data": secrets, **DOC}, "messages": {"data": _fields("message?")}},
        },
    }
    exchange = {"data": _fields("string?"), "result": secrets, "errors": errors, **DOC}
    return {
        "uigen": 1,
        "module": "Sprawling",
        **DOC,
        "types": types,
        "components": {view: {} for view in views}
        | {"Panel": {"children": views, "properties": _fields({"type": "int", "default": 1, "max": 9}), **DOC}},
        "modifiers": {"closed": {"type": "Closed", "for": views, **DOC}, "motto": {"type": "string", "default": PROSE}},
        "bridges": {
            "form": {
                "events": {word: {} for word in WORDS[:20]}
                | {"submit": {"data": secrets, "reply": _fields("int?"), "after": WORDS[:20], **DOC}}
            }
        },
        "channels": {
            "Plain": {"requests": {"ask": exchange}, "events": {"tell": {"data": secrets, "from": "native"}}},
            "Remote": {
                "envelope": {
                    "request": {"id": "$id", "op": "$action", "data": "$data", **{word: 1 for word in WORDS}},
                    "success": {"id": "$id", "result": "$data"},
                    "failure": {"id": "$id", "code": "$code"},
                },
                "requests": {"remoteAsk": exchange, "remoteQuery": exchange | {"from": "native"}},
            },
        },
    }
