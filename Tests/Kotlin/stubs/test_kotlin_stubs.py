"""Kotlin's stubs for each host, a real library's components, and the Android guide. All compile in one call."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from conftest import ROOT, Tool
from support import kotlin
from support.compilers import run

HERE = Path(__file__).parent
BRIDGEWORK = HERE / "bridgework.uigen.yaml"
TRAFFIC = (HERE / "traffic.jsonl").read_text()
RECORDS = [json.loads(line) for line in TRAFFIC.splitlines()]
GUIDE = ROOT / "docs/guides/android.md"
# Two of them have a bridge `menu`, and one has awkward names.
SEVERAL = [ROOT / "Tests/conformance/schemas/bridges.uigen.yaml", HERE / "other-menu.uigen.yaml"]
SEVERAL += [kotlin.TESTS / "bridges/edges.uigen.yaml"]
LEFT = 'fault: the event "left" of the bridge "button" is not in the schema [unknown-event]'

# The bodies with which the stubs answer as the recorded app did.
BODIES = {
    "AlertComponent.onShow": "reply()",
    "BarcodeScannerComponent.onScan": 'reply(barcode = "4006381333931")',
    "ButtonComponent.onRight": "reply()",
    "DocumentScannerComponent.onScan": r'reply(imageData = "AQIDBA==\n")',
    "FormComponent.onConnect": "reply()",
    "LocationComponent.onGet": "reply(latitude = 48.1, longitude = 11.5); reply()",
    "MenuComponent.onConnect": "reply(index = data.items.indexOfFirst { it.destructive }.toLong())",
    "NfcComponent.onRead": 'reply(type = "text", value = "shed")',
    "NotificationTokenComponent.onGet": r'reply(token = "\$redacted")',
    "PermissionsComponent.onCamera": 'reply(PermissionStatus(PermissionCode.AUTHORIZED, "authorized"))',
    "PermissionsComponent.onLocation": 'reply(PermissionStatus(PermissionCode.NOT_DETERMINED, "not determined"))',
    "PermissionsComponent.onNotifications": 'reply(PermissionStatus(PermissionCode.DENIED, "denied"))',
    "SearchComponent.onConnect": 'reply(query = "ro"); reply()',
}


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", GUIDE.read_text())


def generate(uigen, package, *arguments):
    result = uigen("generate", *arguments, "--kotlin-out", "src", "--stubs", "src", "--kotlin-package", package)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def edit(path, change):
    path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")


def sources(folder):
    """The files there, moved to the one runtime that is compiled already."""
    files = [file for file in folder.rglob("*.kt") if file.parent.name != "uigen"]
    for file in files:
        edit(file, lambda text: re.sub(r"\b(?:\w+\.)+uigen\.", "uigen.", text))
    return files


def with_imports_first(source):
    imports = re.compile(r"(?m)^ *import .*\n")
    package, rest = imports.sub("", source).split("\n", 1)
    return f"{package}\n{''.join(imports.findall(source))}{rest}"


def follow_guide(uigen):
    uigen.write("schemas/app.uigen.yaml", blocks("yaml")[0])
    for command in blocks("sh"):
        if command.startswith("uigen generate"):
            assert uigen(*shlex.split(command)[1:]).returncode == 0
    stub, body, registration, recording = blocks("kotlin")
    component = uigen.folder / "app/src/main/kotlin/com/example/MenuComponent.kt"
    assert component.read_text() == stub
    component.write_text(with_imports_first(re.sub(r"println.*", lambda _: body, stub)))
    setup = f"package com.example\nfun onCreate() {{\n{registration}{recording}}}\n"
    uigen.write("app/App.kt", with_imports_first(setup))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Gives the lines that one of the apps prints for a log."""
    uigen = Tool(tmp_path_factory.mktemp("stubs"))
    follow_guide(uigen)
    generate(uigen, "garden", BRIDGEWORK, "--host", "hotwire")
    generate(uigen, "strada", *SEVERAL, "--host", "strada")
    events = ", ".join(f"e{index}: ~" for index in range(401))
    wide = uigen.write("wide.uigen.yaml", f"uigen: 1\nmodule: Wide\nbridges: {{ wide: {{ events: {{ {events} }} }} }}")
    generate(uigen, "hostless", *SEVERAL, wide)
    shutil.copytree(uigen.folder / "src/garden", uigen.folder / "src/filled", ignore=lambda *_: ["bridgeworkbridges"])
    for stub in uigen.folder.glob("src/filled/*.kt"):
        edit(stub, lambda text: text.replace("package garden\n", "package filled\nimport garden.bridgeworkbridges.*"))
        edit(stub, lambda text: re.sub(r'println\("(\S+).*', lambda call: BODIES.get(call[1], ""), text))
    class_path = kotlin.compile([*sources(uigen.folder), HERE / "Replay.kt"], uigen.folder / "classes")

    def replay(name, log, destination=""):
        command = kotlin.java(class_path, "replay.ReplayKt", name)
        return run(*command, input=log, env={**os.environ, "UIGEN_LOG": str(destination)}).splitlines()

    return replay


def sends(*messages):
    bodies = [{"id": "1", "component": component, "event": event, "data": data} for component, event, data in messages]
    return "".join(json.dumps({"from": "web", "body": body}) + "\n" for body in bodies)


def test_each_recorded_send_reaches_its_stub_but_the_one_that_android_lacks(app):
    def note(body):
        component = body["component"].title().replace("-", "")
        return f"{component}Component.on{body['event'][0].upper()}{body['event'][1:]} is not written yet."

    bodies = [record["body"] for record in RECORDS if record["from"] == "web"]
    assert len({body["component"] for body in bodies}) == 17
    assert app("garden", TRAFFIC) == [LEFT if body["event"] == "left" else note(body) for body in bodies]


def test_filled_stubs_give_the_recorded_replies_and_a_log_that_names_the_drift(app, uigen):
    def text(body):
        # The recorded app echoes a send where its reply has no data.
        data = {} if "metadata" in body["data"] else body["data"]
        return f"reply: {body['id']} {body['component']} {body['event']} {json.dumps(data, separators=(',', ':'))}"

    replies = [record["body"] for record in RECORDS if record["from"] == "native" and record["body"]["event"] != "left"]
    log = uigen.folder / "logs/run.jsonl"
    assert sorted(app("filled", TRAFFIC, log)) == sorted([LEFT, *map(text, replies)])
    assert "48.1" not in log.read_text()
    report = uigen.report("validate", log, "--schema", BRIDGEWORK, "--platform", "android", "--strict")
    assert [found["code"] for found in report["diagnostics"]] == ["wrong-platform"]


def test_the_page_knows_that_android_has_no_left_button(uigen):
    assert uigen("generate", BRIDGEWORK, "--js-out", ".").returncode == 0
    uigen.write("package.json", '{ "type": "module" }')
    uigen.write("hotwire.js", (ROOT / "Examples/Browser/page/bridge-component.js").read_text())
    script = """
        import { BridgeComponent, installWebBridge } from "./hotwire.js";
        import { buttonBridge } from "./BridgeworkBridges.js";
        globalThis.document = { documentElement: { dataset: {} } };
        const button = new (buttonBridge(BridgeComponent))();
        for (const platform of ["android", "ios"]) {
          installWebBridge().setAdapter({ platform, supportsComponent: () => true });
          console.log([button.supports("left"), button.supports("right")].join());
        }"""
    assert run("node", uigen.write("page.js", script)).split() == ["false,true", "true,true"]


def test_a_new_event_is_a_compile_error(uigen):
    """So is `button.left`, as soon as the schema says that Android has it."""
    schema = uigen.write("garden.uigen.yaml", BRIDGEWORK.read_text())
    generate(uigen, "garden", schema, "--host", "hotwire")
    assert "onLeft" not in "".join(file.read_text() for file in uigen.folder.rglob("*.kt"))
    edit(schema, lambda text: text.replace("platforms: [ios], ", ""))
    assert generate(uigen, "garden", schema, "--host", "hotwire").endswith("0 written, 18 kept.\n")
    with pytest.raises(AssertionError) as failure:
        kotlin.compile(sources(uigen.folder), uigen.folder / "classes")
    assert re.search(r"ButtonComponent.kt:\d+:\d+: error: .* does not implement .*\s+fun onLeft\(", str(failure.value))


@pytest.mark.parametrize("host", ["strada", "hostless"])
def test_the_other_lists_have_every_component(app, host):
    log = sends(
        ("form", "submitEnabled", {}), ("player", "stop", {"x": 1}), ("lock", "open", {}), ("haptics", "tap", {})
    )
    notes = ["FormComponent.onSubmitEnabled", "PlayerComponent.onStop_", "LockComponent.onOpen"]
    # A host drops such a message in silence.
    unknown = ['fault: the event "tap" of the bridge "haptics" has no component [unknown-component]']
    assert app(host, log) == [f"{note} is not written yet." for note in notes] + unknown * (host == "hostless")


def test_a_bridge_whose_routes_take_several_classes_has_them_all(app):
    log = sends(("wide", "e0", {}), ("wide", "e400", {}))
    assert app("hostless", log) == [f"WideComponent.on{name} is not written yet." for name in ("E0", "E400")]


def test_the_guides_app_replies_and_its_logcat_passes(app, uigen):
    items = [{"title": "A long title. " * 20, "index": 2 * index} for index in range(30)]
    reply, *logcat = app("guide", sends(("menu", "display", {"title": "Post", "items": items})))
    assert reply == 'reply: 1 menu display {"selectedIndex":58}'
    uigen.write("schemas/app.uigen.yaml", blocks("yaml")[0])
    uigen.write("run.log", "\n".join(logcat))
    (command,) = [command for command in blocks("sh") if command.startswith("uigen validate")]
    result = uigen(*shlex.split(command)[1:])
    assert (len(logcat), result.returncode) == (5, 0)
    assert "2 records" in result.stdout


def test_uigen_log_records_to_the_console_or_says_why_it_cannot(app, uigen):
    log = sends(("toast", "show", {"message": "Watered"}))
    printed = "\n".join(app("garden", log, "console"))
    assert "1 record" in uigen("validate", "-", "--schema", BRIDGEWORK, "--strict", input=printed).stdout
    fault, note = app("garden", log, uigen.folder)
    assert str(uigen.folder) in fault and fault.endswith("[recording-failed]")
    assert note == "ToastComponent.onShow is not written yet."


def test_a_stub_is_never_overwritten_and_a_new_one_is_pointed_out(uigen):
    schema = "uigen: 1\nmodule: App\nbridges:\n  menu: { events: { display: ~ } }\n"
    assert generate(uigen, "com.example", uigen.write("app.uigen.yaml", schema)).endswith("2 written.\n")
    edited = uigen.write("src/com/example/MenuComponent.kt", "// mine\n")
    said = generate(uigen, "com.example", uigen.write("app.uigen.yaml", schema.replace("menu", "form")))
    assert said.endswith("Check that src/com/example/BridgeComponents.kt lists FormComponent.\n")
    assert edited.read_text() == "// mine\n"
