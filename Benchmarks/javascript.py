#!/usr/bin/env python3
"""Time generated JavaScript's checks beside JSON.parse and beside the release's:  javascript.py UIGEN [SEED]"""

import json
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import release
from measure import HERE, measure, read_times, report, workload
from workload import WORDS

# Unlike the shop's, these values can't be handed on as they are: each is copied, or becomes an instance of a class.
FEED_SCHEMA = """
uigen: 1
module: Feed
types:
  Role: { enum: [reader, author, editor] }
  User: { fields: { user_id: int, display_name: { type: string, maxLength: 80 }, role: Role, avatar_url: "url?" } }
  Post:
    fields:
      post_id: int
      author: User
      text: string
      created_at: date
      like_count: { type: int, min: 0, default: 0 }
      tags: list<string>
components:
  Stack: { properties: { spacing: "double?" }, children: any }
  Label: { properties: { text: string }, events: { onTap: ~ } }
modifiers: { padding: double, opacity: { type: double, min: 0, max: 1 }, bold: bool }
"""

Sample = tuple[str, object]


def shop_messages(log: Path) -> Iterator[Sample]:
    for line in log.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        number = record["payload"]["action"].removeprefix("shop.action")
        yield f"Store.ShopAction{number}{'' if record['type'] == 'request' else 'Result'}", record["payload"]["data"]


def words(rng: random.Random, most: int) -> str:
    return " ".join(rng.sample(WORDS, rng.randint(1, most)))


def post(rng: random.Random) -> object:
    author = {"user_id": rng.randrange(10**6), "display_name": words(rng, 2), "role": rng.choice(["reader", "author"])}
    if rng.random() < 0.5:
        author["avatar_url"] = f"https://app.test/avatars/{rng.randrange(10**6)}.png"
    return {
        "post_id": rng.randrange(10**9),
        "author": author,
        "text": words(rng, 20),
        "created_at": f"2031-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}T05:06:{rng.randrange(60):02}.089Z",
        "like_count": rng.randrange(500),
        "tags": rng.sample(WORDS, rng.randint(0, 3)),
    }


def tree(rng: random.Random, depth: int) -> object:
    modifiers = rng.sample([["padding", rng.randrange(32)], ["opacity", 0.5], ["bold", True]], rng.randint(0, 3))
    if depth == 0:
        return {"type": "Label", "attributes": [["text", words(rng, 4)], *modifiers]}
    children = [tree(rng, depth - 1) for _ in range(rng.randint(2, 5))]
    return {"type": "Stack", "attributes": [["spacing", 8], *modifiers], "children": children}


def main(uigen: str, seed: str = "1") -> None:
    shop, rng = workload("log", 100_000, int(seed)), random.Random(int(seed))
    jobs: dict[str, tuple[str, list[Sample]]] = {
        "a channel's data": ("Shop", list(shop_messages(shop / "shop.jsonl"))),
        "structs with renamed keys and dates": ("Feed", [("Post", post(rng)) for _ in range(50_000)]),
        "node trees": ("Feed", [("ViewNode", tree(rng, 3)) for _ in range(2_000)]),
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "package.json").write_text('{"type": "module"}')
        (folder / "feed.uigen.yaml").write_text(FEED_SCHEMA)
        for side, tool in [("ours", Path(uigen)), ("release", release.binary())]:
            schemas = shop / "shop.uigen.yaml", folder / "feed.uigen.yaml"
            measure([tool, "generate", *schemas, "--lang=js", f"--js-out={side}"], cwd=folder)
        for index, (what, (module, samples)) in enumerate(jobs.items()):
            texts = [(codec, json.dumps(value, separators=(",", ":"), ensure_ascii=False)) for codec, value in samples]
            (folder / "samples.json").write_text(json.dumps(texts))
            times = read_times(["node", HERE / "javascript.js", module, "ours", "release"], folder)
            work, ours = f"JavaScript checks {what}", times["ours.check"]
            report(work, ours, "`JSON.parse`", times["ours.parse"], 1, is_charted=index == 0)
            report(work, ours, release.name(), times["release.check"], 1)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()), *sys.argv[2:])
