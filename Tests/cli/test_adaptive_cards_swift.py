"""Real Adaptive Cards, in the Swift of their imported schema."""

import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from conftest import ROOT, Tool
from support.compilers import FEATURES, link_program, run, swiftc


def load(path: Path) -> object:
    """Of a repeated key the first counts, as for a reader."""
    return json.loads(path.read_text(encoding="utf-8-sig"), object_pairs_hook=lambda pairs: dict(reversed(pairs)))


@pytest.fixture(scope="module")
def reports(adaptive_cards: Path, tmp_path_factory: pytest.TempPathFactory) -> dict[Path, dict]:
    """What the driver says of each valid card. A warning of the compiler fails."""
    uigen = Tool(tmp_path_factory.mktemp("cards"))
    schema = uigen("import", adaptive_cards / "schema-1.6.0.json", "--module", "Cards", "--nodes", "type")
    uigen.write("cards.uigen.yaml", schema.stdout)
    generated = uigen("generate", "cards.uigen.yaml", "--lang", "swift", "--swift-out", "out")
    assert generated.returncode == 0, generated.stdout + generated.stderr
    settings = "-c -emit-module -parse-as-library -swift-version 6 -o Cards.o"
    swiftc(uigen.folder, "Cards", uigen.folder.glob("out/Cards/*.swift"), settings, *FEATURES)
    sources = [ROOT / "Tests/support/drivers/cards/CardDriver.swift", "Cards.o"]
    driver = link_program(uigen.folder, "driver", sources, "-parse-as-library")
    cards = sorted(adaptive_cards.glob("samples/valid/*.json"))
    return dict(zip(cards, map(json.loads, run(driver, *cards).rstrip("\n").split("\n")), strict=True))


def test_each_card_is_written_back_as_it_came(reports):
    assert len(reports) > 250
    changed = [
        path.name for path, report in reports.items() if not report["written"] == report["salvaged"] == load(path)
    ]
    assert not changed


def test_hardly_a_card_loses_a_node(reports):
    faults = {path.name: report["faults"] for path, report in reports.items() if report["faults"]}
    assert len(faults) <= 2, faults


def texts(element: dict) -> list[str]:
    """What the driver's renderer must show of an element."""
    if element.get("type") == "TextBlock":
        return [element["text"]]
    if element.get("type") == "FactSet":
        return [fact[key] for fact in element["facts"] for key in ("title", "value")]
    return [text for key in ("body", "items", "columns") for child in element.get(key, []) for text in texts(child)]


def test_a_renderer_draws_a_card(reports):
    path = next(path for path in reports if path.name.endswith("Scenarios-ActivityUpdate.json"))
    shown: list[str] = []
    parser = HTMLParser()
    parser.handle_data = shown.append
    parser.feed(reports[path]["html"])
    assert len(shown) > 5
    assert shown == texts(load(path))
    assert reports[path]["html"].startswith(("<main><b>", "<main><section><b>"))
