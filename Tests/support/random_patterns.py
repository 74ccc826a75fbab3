"""Random regular expressions that ECMAScript's `u` flag accepts, and texts to try them on."""

CHARACTERS = [*"aabbcAZ019_ -.]{\n\r\t\0\b", "é", "É", "\u00a0", "\u2028", "\ufeff", "\ufffd", "٣", "日", "😀", "𝒜"]
LITERALS = [
    *"aabbcA01_ é日😀",
    r"\.",
    r"\]",
    r"\{",
    r"\n",
    r"\t",
    r"\x61",
    r"\u0062",
    r"\cJ",
    r"\u{1F600}",
    r"\uD83D\uDE00",
]
SETS = [r"\d", r"\D", r"\w", r"\W", r"\s", r"\S", r"\p{L}", r"\P{L}", r"\p{Lu}", r"\p{Nd}", r"\p{White_Space}"]
RANGES = ["a-c", "0-9", "A-Z", r"\0-\x1f", r"\b", r"\-", "é-😀", r"\uD800-\uDFFF", r"\uE000-\uFFFF"]
QUANTIFIERS = ["*", "+", "?", "*?", "+?", "??", "{0}", "{2}", "{1,}", "{2,}", "{0,2}", "{1,3}?"]


def random_pattern(rng):
    names = (f"g{number}" for number in range(10**6))

    def choice(depth):
        branches = range(rng.choice([1, 1, 1, 2, 3]))
        return "|".join("".join(term(depth) for _ in range(rng.choice([0, 1, 1, 2, 2, 3]))) for _ in branches)

    def term(depth):
        if rng.random() < 0.12:
            return rng.choice(["^", "$", r"\b", r"\B"])
        return atom(depth) + (rng.choice(QUANTIFIERS) if rng.random() < 0.45 else "")

    def atom(depth):
        kind = rng.random()
        if kind < 0.2 and depth < 2:
            return rng.choice(["(", "(?:", f"(?<{next(names)}>"]) + choice(depth + 1) + ")"
        if kind < 0.4:
            items = [rng.choice(rng.choice([LITERALS, SETS, RANGES])) for _ in range(rng.randint(0, 3))]
            return rng.choice(["[", "[", "[^"]) + "".join(items) + "]"
        return rng.choice([*SETS, ".", "."] if kind < 0.6 else LITERALS)

    return rng.choice(["{}", "^(?:{})$", "^(?:{})$", "^{}", "{}$"]).format(choice(0))


def random_text(rng):
    characters = rng.choice([CHARACTERS, "ab", "abc01 "])
    return "".join(rng.choices(characters, k=rng.choice([0, 1, 1, 2, 2, 3, 4, 6])))
