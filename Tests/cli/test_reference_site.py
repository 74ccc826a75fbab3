"""What `uigen docs` writes: its files, its links, its Markdown and its examples."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
from site_examples import examples_in  # noqa: E402

HOSTILE = Path(__file__).with_name("hostile_docs.uigen.yaml")
SHELVES = ROOT / "Tests/Consumer/Schemas/shelves.uigen.yaml"
FORMATS = ROOT / "Tests/conformance/formats/schemas"
# Sets of schemas that can be loaded together to validate a log.
FAMILIES = {
    "app": [
        folder for folder in sorted((ROOT / "schemas").iterdir()) if folder.is_dir() and folder.name != "swiftuiml"
    ],
    "swiftuiml": [ROOT / "schemas/swiftuiml"],
    "conformance": [ROOT / "Tests/conformance/schemas"],
    "hostile": [HOSTILE],
}
FLAT_FAMILIES = {
    "shelves": [SHELVES],
    "formats": [FORMATS / f"{name}.uigen.yaml" for name in ("flat", "forms", "shapes")],
}


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.tags, self.attributes = [], [], [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name in ("href", "src")]


def build(uigen, *arguments, out="site"):
    result = uigen("docs", *arguments, "--out", out)
    assert (result.returncode, result.stderr) == (0, "")
    return uigen.folder / out


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def schema(module="M", **sections):
    return json.dumps({"uigen": 1, "module": module, **sections}, ensure_ascii=False)


@pytest.mark.parametrize("source", [ROOT / "schemas", HOSTILE, SHELVES], ids=lambda path: path.name)
def test_no_link_is_dead_and_every_page_is_reached(uigen, source):
    site = build(uigen, source)
    documents = {path: Document(path) for path in site.rglob("*.html")}
    reached = set()
    for path, document in documents.items():
        assert len(set(document.ids)) == len(document.ids), path
        for link in document.links:
            if re.match("https?://|mailto:", link):
                continue
            name, _, anchor = link.partition("#")
            target = (path.parent / name).resolve() if name else path
            assert target.is_file() and site in target.parents, (path, link)
            assert not anchor or anchor in documents[target].ids, (path, link)
            reached.add(target)
    assert reached >= set(documents)

    pages = build(uigen, source, "--format=markdown", out="pages")
    assert {path.relative_to(pages).with_suffix(".html") for path in pages.rglob("*.md")} == {
        path.relative_to(site) for path in documents
    }
    for page in pages.rglob("*.md"):
        for link in re.findall(r"(?<!\\)\]\((?!https?:|mailto:)(.*?)\)", prose_of(page)):
            assert (page.parent / link).is_file(), (page, link)


def prose_of(page):
    """A Markdown page without its code and its first line."""
    text = page.read_text(encoding="utf-8").split("\n", 1)[1]
    return re.sub(r"(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)", "", text, flags=re.DOTALL)


def test_a_schemas_text_stays_text(uigen):
    site = build(uigen, HOSTILE, "--title", "</title><script>alert(1)</script>")
    for path in site.rglob("*.html"):
        document = Document(path)
        assert document.tags.count("script") == 2 and not {"img", "iframe", "style", "b"} & set(document.tags), path
        assert not [name for name in document.attributes if name.startswith("on")], path
        assert not [link for link in document.links if re.match(r"\W*(?!https?:|mailto:)\w+:", link)], path
    assert "<" not in (site / "assets/index.js").read_text(encoding="utf-8")

    pages = build(uigen, HOSTILE, "--format=markdown", out="pages")
    for page in pages.rglob("*.md"):
        assert "<" not in prose_of(page), page
    drawings = [ElementTree.parse(path) for path in pages.rglob("*.svg")]
    elements = [element for drawing in drawings for element in drawing.iter()]
    assert {element.tag.split("}")[1] for element in elements} == {
        "svg",
        "title",
        "desc",
        "rect",
        "path",
        "line",
        "text",
    }
    assert any("<script>" in (element.text or "") for element in elements)


def test_odd_names_give_distinct_files_inside_the_folder(uigen):
    keys = [
        "../x",
        "index",
        "INDEX",
        "/etc/passwd",
        "con",
        "..",
        "é",
        "日本",
        "a" * 300,
        "a" * 300 + "b",
        "tabBar",
        "TABBAR",
    ]
    components = {key: {"name": f"C{index}"} for index, key in enumerate(keys)}
    uigen.write("in/a.uigen.yaml", schema("Assets", components=components))
    for name in ("Index", "Index_", "Con"):
        uigen.write(f"in/{len(name)}{name[1]}.uigen.yaml", schema(name, types={"index": "int"}))
    site = build(uigen, "in", out="deep/site")

    assert sorted(path.name for path in uigen.folder.iterdir()) == ["deep", "in"]
    assert list(site.parent.iterdir()) == [site]
    names = list(files_in(site))
    assert all(re.fullmatch(r"([a-z0-9-]+/)?[a-z0-9-]{1,120}\.[a-z]+", name) for name in names), names
    assert not {"con", "index"} & {path.name for path in site.iterdir()}
    titles = [
        re.search("<h1>(.*)</h1>", path.read_text(encoding="utf-8"))[1] for path in site.glob("*/*-component*.html")
    ]
    assert sorted(titles) == sorted(keys)
    assert len(list(site.glob("*/index-type.html"))) == 3


MARKDOWN = {
    "a *b* **c** ~~d~~ `e<f`": "<p>a <em>b</em> <strong>c</strong> <del>d</del> <code>e&lt;f</code></p>",
    "*a**b**c* snake_case_name 2 * 3": "<p><em>a</em><strong><em>b</em></strong><em>c</em> snake_case_name 2 * 3</p>",
    r"\*a\* &lt; &#65; &bogus; `` ` ``": "<p>*a* &lt; A &amp;bogus; <code>`</code></p>",
    "a\nb  \nc\r\n\r\nd": "<p>a b<br>c</p><p>d</p>",
    '[a](https://x.test/(1) "t") (http://y.test).': (
        '<p><a href="https://x.test/%281%29">a</a> (<a href="http://y.test">http://y.test</a>).</p>'
    ),
    "[a][B] ![c](https://x.test/c.png)\n\n[b]: mailto:a@x.test": (
        '<p><a href="mailto:a@x.test">a</a> <a href="https://x.test/c.png">c</a></p>'
    ),
    "`Other` [it](M.Other) [no](../a.md) [b]": (
        '<p><a href="other-type.html"><code>Other</code></a> <a href="other-type.html">it</a> no [b]</p>'
    ),
    "- a\n  - b\n- c\n\n3. d": (
        '<ul><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p></li></ul><ol start="3"><li><p>d</p></li></ol>'
    ),
    "# a\n> b\n\n---": '<h2 class="subheading">a</h2><blockquote><p>b</p></blockquote><hr>',
    "```sh\n<a> *b*\n```\n\n    c": (
        '<pre tabindex="0"><code>&lt;a&gt; *b*</code></pre><pre tabindex="0"><code>c</code></pre>'
    ),
    "| a | b |\n|---|:-:|\n| c \\| d | e |": (
        '<div class="table"><table><thead><tr><th>a</th><th>b</th></tr></thead>'
        "<tbody><tr><td>c | d</td><td>e</td></tr></tbody></table></div>"
    ),
}


def test_a_doc_is_markdown_and_its_markdown_output_means_the_same(uigen):
    def rendered(docs):
        types = {f"T{index}": {"type": "int", "doc": doc} for index, doc in enumerate(docs)}
        uigen.write("m.uigen.yaml", schema(types={"Other": "int", **types}))
        site = build(uigen, "m.uigen.yaml")
        pages = [(site / f"m/t{index}-type.html").read_text(encoding="utf-8") for index in range(len(docs))]
        return [page.split("</header>")[2].split("<p>It is another")[0].replace("\n", "") for page in pages]

    assert rendered(list(MARKDOWN)) == list(MARKDOWN.values())
    pages = build(uigen, "m.uigen.yaml", "--format=markdown", out="pages")
    texts = [(pages / f"m/t{index}-type.md").read_text(encoding="utf-8") for index in range(len(MARKDOWN))]
    rewritten = [
        text.split("\nType\n")[1].split("It is another")[0].replace("other-type.md", "Other") for text in texts
    ]
    # Touching runs of emphasis are the one thing that Markdown can't always spell.
    assert rendered(rewritten[:1] + rewritten[2:]) == [html for doc, html in MARKDOWN.items() if "*a**b" not in doc]


def test_deep_docs_long_chains_and_huge_values_end(uigen):
    docs = [mark * 20_000 + "x" for mark in ("> ", "- ", "*a ", "[", "![", "[a](", "<", "`a``")]
    types = {f"Doc{index}": {"type": "int", "doc": doc} for index, doc in enumerate(docs)}
    types |= {f"T{index}": {"fields": {"next": f"T{index + 1}"}} for index in range(600)}
    types |= {f"U{index}": {"oneOf": {"next": f"U{index + 1}"}} for index in range(100)} | {"U100": "int"}
    types |= {"T600": {"fields": {"again": "T0?"}}, "Huge": {"type": "string", "minLength": 50_000_000}}
    uigen.write("m.uigen.yaml", schema(types=types))
    pages = build(uigen, "m.uigen.yaml", "--format=markdown")
    assert "## Example" in (pages / "m/t600-type.md").read_text()
    assert ["```swift" in (pages / f"m/u{index}-type.md").read_text() for index in (0, 95)] == [False, True]
    assert "at least 50000000 characters" in (pages / "m/huge-type.md").read_text()
    assert max(len(content) for content in files_in(pages).values()) < 500_000


def test_a_page_states_rules_versions_and_users(uigen):
    fields = {
        "size": {"type": "Size", "max": 9, "default": 2, "since": "1.10", "doc": "How big."},
        "pin": {"type": "string", "maxLength": 4, "sensitive": True, "since": "1.9", "deprecated": "Use `size`."},
        "kind": {"type": "string", "const": "box"},
    }
    uigen.write(
        "library/b.uigen.yaml", schema("Base", types={"Box": {"fields": fields}, "Size": {"type": "int", "min": 1}})
    )
    uigen.write("m.uigen.yaml", schema(imports=["Base"], components={"Shelf": {"properties": {"boxes": "[Base.Box]"}}}))
    pages = build(uigen, "m.uigen.yaml", "-I", "library", "--format=markdown")
    box = (pages / "base/box-type.md").read_text(encoding="utf-8")
    assert "| `size` | [Size](size-type.md) | default `2` · 1 to 9 · since 1.10 | How big. |" in box
    assert "required · at most 4 characters · sensitive · since 1.9 · deprecated | **Deprecated.** Use `size`. |" in box
    assert '| `kind` | string | required · always `"box"` |' in box
    assert box.endswith("## Used by\n\nThe component [`M.Shelf`](../m/shelf-component.md).\n")
    versions = re.findall(r"^## (.*)|`(\w+)`", (pages / "app-versions.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert ["".join(pair) for pair in versions] == ["Version 1.10", "size", "Version 1.9", "pin", "Deprecated", "pin"]


def test_pages_state_forms_flat_nodes_and_platforms(uigen):
    pages = {name: text.decode() for name, text in files_in(build(uigen, SHELVES, "--format=markdown")).items()}
    expected = {
        "shelves/entry-type.md": [
            "It extends [`Base`](base-type.md).",
            "required · from [Base](base-type.md)",
            "matches `^#[0-9a-f]{6}$`",
            "[nullable](../built-in-types.md)",
            "date as [day](../built-in-types.md)",
            "[Spot](spot-type.md) as [json](../built-in-types.md)",
        ],
        "shelves/spot-type.md": ["It is closed"],
        "shelves/weight-type.md": ["also read as `bolder` or `heavy`", "any letter case"],
        "shelves/shelf-component.md": ["as children, under `items`.", "[Plate](plate-component.md) \\| [Shelf]("],
        "shelves/plate-component.md": ["[`Shelf`](shelf-component.md)"],
        "shelves/finder-bridge.md": [
            "Android only",
            "one reply · timeout 5 s · since iOS 2.3, Android 1.9",
            "replies exactly once",
            "const reply = await this.sendLocate(",
        ],
        "flat-trees.md": ["under `type`", "in the object under `props`", '"props": {'],
        "built-in-types.md": ["`nullable`", "`seconds`"],
        "app-versions.md": ["## iOS 2.3", "## Android 1.9", "## Only on Android", "## Only on iOS"],
    }
    assert [(name, part) for name, parts in expected.items() for part in parts if part not in pages[name]] == []
    assert "milliseconds" not in pages["built-in-types.md"]
    assert "```js" in pages["shelves/toast-bridge.md"] and "```swift" not in pages["shelves/toast-bridge.md"]


@pytest.mark.parametrize("family", FLAT_FAMILIES)
def test_the_wire_examples_of_flat_modules_validate(uigen, family):
    sources = FLAT_FAMILIES[family]
    flags = [word for source in sources for word in ("--schema", source)]
    records, values = [], {}
    for example in examples_in(build(uigen, *sources, "--format=markdown")):
        if re.search(r"-(type|message)$", example.page.stem):
            name = ".".join(re.search(r"› \[(\w+)\].*\n\n# (.*)", example.page.read_text(encoding="utf-8")).groups())
            values.setdefault(name, []).extend(example.records)
        else:
            session = str(example.page) if example.is_conversation else len(records)
            records += [json.dumps({"session": session, "body": json.loads(record)}) for record in example.records]
    report = uigen.report("validate", "-", *flags, input="\n".join(records))
    assert report["diagnostics"] == [] and report["summary"]["records"] > 5
    for name, texts in values.items():
        assert uigen.report("validate", "-", *flags, "--type", name, input="\n".join(texts))["diagnostics"] == [], name
    assert len(values) > 5


def test_a_second_run_removes_only_its_own_stale_pages(uigen):
    uigen.write("m.uigen.yaml", schema(types={"Kept": "int", "Gone": "int"}))
    site = build(uigen, "m.uigen.yaml")
    build(uigen, "m.uigen.yaml", "--format=markdown")
    uigen.write("site/m/mine.html", "<p>Mine.</p>")
    before = files_in(site)
    assert "0 written" in uigen("docs", "m.uigen.yaml", "--out=site").stdout

    uigen.write("m.uigen.yaml", schema(types={"Kept": "nonsense"}))
    assert uigen("docs", "m.uigen.yaml", "--out=site").returncode == 2
    assert files_in(site) == before

    uigen.write("m.uigen.yaml", schema(types={"Kept": "int"}))
    assert set(before) - set(files_in(build(uigen, "m.uigen.yaml"))) == {"m/gone-type.html"}


def schema_files(sources):
    return [path for source in sources for path in (source.glob("*.uigen.yaml") if source.is_dir() else [source])]


@pytest.mark.parametrize("family", FAMILIES)
def test_the_wire_examples_validate(uigen, family):
    sources = FAMILIES[family]
    examples = list(examples_in(build(uigen, *sources, "--format=markdown")))
    modules, carriers, records = set(), {}, []
    declared = "".join(path.read_text(encoding="utf-8") for path in schema_files(sources))
    for example in examples:
        module, name = re.search(r"› \[(\w+)\].*\n\n# (.*)", example.page.read_text(encoding="utf-8")).groups()
        for record in map(json.loads, example.records):
            if re.search(r"-(type|message)(-\d+)?$", example.page.stem):
                if name.isalnum() and name not in declared:
                    # It is declared in place, so no other schema can name it.
                    flags = [word for source in sources for word in ("--schema", source)]
                    report = uigen.report("validate", "-", *flags, "--type", name, input=json.dumps(record))
                    assert report["diagnostics"] == []
                    continue
                # A value needs a record to travel in.
                modules.add(module)
                key = f"p{len(carriers)}"
                carriers[key] = {"properties": {"value": f"{module}.{name}".replace("\\", "")}}
                record = {"type": key, "attributes": [["value", record]]}
            records.append(
                {"session": len(records) if not example.is_conversation else str(example.page), "body": record}
            )
    uigen.write(
        "probe.uigen.yaml", yaml.safe_dump(json.loads(schema("Probe", imports=sorted(modules), components=carriers)))
    )
    uigen.write("log.jsonl", "".join(json.dumps(record) + "\n" for record in records))
    flags = [word for source in [*sources, "probe.uigen.yaml"] for word in ("--schema", source)]
    report = uigen.report("validate", "log.jsonl", *flags, "--ignore", "deprecated")
    assert report["diagnostics"] == []
    assert report["summary"]["records"] == len(records) > 5


RUNNER = """
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const byKey = (_, value) => (Array.isArray(value?.[0]) ? value.sort() : value);
for (const [file, record] of JSON.parse(readFileSync("records.json", "utf8"))) {
  const { json, receive } = await import(file);
  if (receive) receive(record);
  else assert.deepEqual(JSON.parse(json, byKey), JSON.parse(record, byKey), file);
}
"""


@pytest.mark.parametrize("family", FAMILIES | FLAT_FAMILIES)
def test_the_javascript_examples_type_check_and_make_the_json_beside_them(uigen, family):
    sources = (FAMILIES | FLAT_FAMILIES)[family]
    examples = list(examples_in(build(uigen, *sources, "--format=markdown")))
    assert uigen("generate", *sources, "--lang=js", "--js-out=.").returncode == 0
    uigen.write("package.json", '{"type": "module"}')
    uigen.write("hotwire.d.ts", 'declare module "@hotwired/hotwire-native-bridge" { class BridgeComponent {} }')
    files, records = ["hotwire.d.ts"], []
    for number, example in enumerate(examples):
        files.append(f"./{example.page.stem}.{number}.js")
        export = "" if example.is_conversation else "receive" if "function receive" in example.js else "json"
        uigen.write(files[-1], f"{example.js}\nexport {{ {export} }};\n")
        if export:
            records.append((files[-1], example.records[0]))
    uigen.write("records.json", json.dumps(records))
    uigen.write("run.js", RUNNER)
    checking = ["tsc", "--strict", "--allowJs", "--checkJs", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    for command in (checking + files, ["node", "run.js"]):
        result = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout[-3000:] + result.stderr
    assert len(records) > 5
