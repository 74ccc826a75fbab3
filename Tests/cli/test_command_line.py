"""Arguments, uigen.yaml, and what a command says when it cannot run."""

import os
import pty
import re
import subprocess

import pytest

SCHEMA = "uigen: 1\nmodule: Cart\ntypes:\n  Item: { fields: { title: string } }\n"


def commands(uigen):
    return re.findall(r"^  ([a-z]+) ", uigen("--help").stdout, re.MULTILINE)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check missing.uigen.yaml", "cannot read 'missing.uigen.yaml': no such file or directory"),
        ("check empty", "there is no schema under 'empty'"),
        ("check picture.uigen.yaml", "'picture.uigen.yaml' is not a text file"),
        ("check", "name a schema or a folder, or list 'schemas' in uigen.yaml"),
        ("chek cart.uigen.yaml", "there is no command 'chek'; did you mean 'check'?"),
        ("check cart.uigen.yaml --fromat json", "has no flag '--fromat'; did you mean '--format'?"),
        ("check cart.uigen.yaml -format json", "has no flag '-format'; did you mean '--format'?"),
        ("check cart.uigen.yaml --format", "--format needs a value"),
        ("check cart.uigen.yaml --format=jsno", "not 'jsno'; did you mean 'json'?"),
        ("check cart.uigen.yaml -I nowhere", "cannot read 'nowhere'"),
        ("check cart.uigen.yaml --config nowhere.yaml", "cannot read 'nowhere.yaml'"),
        ("generate cart.uigen.yaml", "say where to write"),
        ("generate cart.uigen.yaml --out --check", "--out needs a value"),
        ("generate cart.uigen.yaml --out=", "--out needs a path"),
        ("generate cart.uigen.yaml --out cart.uigen.yaml", "'cart.uigen.yaml': it is a file, not a folder"),
        ("generate cart.uigen.yaml --out G --lang swift,dart", "--lang must be swift, js or kotlin, not 'dart'"),
        ("generate cart.uigen.yaml --out G --jobs 0", "--jobs must be a whole number from 1"),
        ("generate cart.uigen.yaml --swift-out G --lang js", "say where to write js"),
        ("generate cart.uigen.yaml --out G --check --watch", "cannot be used together"),
        ("completions tcsh", "name one shell"),
    ],
)
def test_a_command_that_cannot_run_says_why_in_one_line(uigen, arguments, message):
    uigen.write("cart.uigen.yaml", SCHEMA)
    uigen.write("picture.uigen.yaml", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
    uigen.write("empty/notes.txt", "")
    result = uigen(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1 and message in result.stderr
    assert not (uigen.folder / "G").exists()


def test_a_file_name_cannot_steer_the_terminal(uigen):
    assert "\x1b" not in uigen("check", "\x1b[2Jmissing").stderr


def test_every_command_has_help_with_an_example(uigen):
    assert {"init", "check", "generate", "validate"} <= set(commands(uigen))
    for name in commands(uigen):
        page = uigen(name, "--help")
        assert page.returncode == 0
        assert re.search(rf"Examples?:\n  .*uigen {name}", page.stdout), name


def test_version(uigen):
    assert re.fullmatch(r"uigen \d+\.\d+\.\d+\n", uigen("--version").stdout)


@pytest.mark.parametrize("describe", [["manual"], *[["completions", shell] for shell in ("bash", "zsh", "fish")]])
def test_the_manual_and_completions_know_every_command_and_flag(uigen, describe):
    text = uigen(*describe).stdout.replace("\\-", "-").replace(" -l ", " --")
    for name in commands(uigen):
        assert name in text
        for flag in re.findall(r"^  (?:-\w, )?(--[a-z-]+)", uigen(name, "--help").stdout, re.MULTILINE):
            assert flag in text


@pytest.mark.parametrize(
    ("words", "completion"),
    [("gen", "generate"), ("generate --sing", "--single-module"), ("generate --access pa", "package")],
)
def test_bash_completes(uigen, words, completion):
    script = uigen("completions", "bash").stdout
    script += f'COMP_WORDS=(uigen {words}); COMP_CWORD={len(words.split())}; _uigen; echo "${{COMPREPLY[*]}}"'
    assert subprocess.check_output(["bash", "-c", script], text=True).strip() == completion


@pytest.mark.parametrize(("environment", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_appears_on_a_terminal_alone(uigen, environment, is_coloured):
    uigen.write("cart.uigen.yaml", SCHEMA.replace("string", "strng"))
    assert "\x1b" not in uigen("check", ".").stdout
    reader, terminal = pty.openpty()
    inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    uigen("check", ".", capture_output=False, stdout=terminal, env={**inherited, "TERM": "xterm", **environment})
    assert (b"\x1b[" in os.read(reader, 4096)) == is_coloured


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_schema_saved_on_windows_reads_alike(uigen, encoding):
    faulty = SCHEMA.replace("title: string", "é: strng")
    uigen.write("cart.uigen.yaml", faulty)
    clean = uigen("check", ".").stdout
    uigen.write("cart.uigen.yaml", faulty.replace("\n", "\r\n").encode(encoding))
    assert uigen("check", ".").stdout == clean and "4:24: error" in clean


def test_a_file_reached_twice_is_read_once(uigen):
    uigen.write("schemas/cart.uigen.yaml", SCHEMA)
    (uigen.folder / "schemas/loop").symlink_to(".")
    (uigen.folder / "link.uigen.yaml").symlink_to("schemas/cart.uigen.yaml")
    assert uigen("check", "schemas", "./schemas/cart.uigen.yaml", "link.uigen.yaml").stdout == (
        "No faults in 1 schema file.\n"
    )


def generated(folder):
    return sorted(path.name for path in folder.iterdir())


def test_settings_supply_defaults_that_flags_override(uigen):
    uigen.write("schemas/cart.uigen.yaml", SCHEMA)
    uigen.write("uigen.yaml", "schemas: schemas\nout: A\nlang: [js]\nstrict: yes\nformat: markdown\n")
    assert uigen("generate").returncode == 0
    assert generated(uigen.folder / "A") == ["js"]
    assert uigen("generate", "--out=B", "--lang", "swift").returncode == 0
    assert generated(uigen.folder / "B") == ["swift"]
    assert uigen("check").stdout.startswith("No faults")


def test_settings_of_one_command_and_paths_from_the_file(uigen):
    uigen.write("project/cart.uigen.yaml", SCHEMA)
    uigen.write("project/uigen.yaml", "uigen: 1\nschemas: [.]\nout: Shared\ngenerate: { out: Own }\n")
    assert uigen("generate", "--config", "project/uigen.yaml").returncode == 0
    assert generated(uigen.folder / "project/Own") == ["js", "swift"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("outt: G", "uigen.yaml:1:1: there is no setting 'outt'; did you mean 'out'?"),
        ("access: privat", "uigen.yaml:1:9: 'access' must be public, package or internal"),
        ("out: [A, B]", "uigen.yaml:1:6: 'out' takes one value, not a list"),
        ("out: [A", "uigen.yaml:1:6: this is not valid YAML"),
        ("uigen: 2", "uigen.yaml:1:8: this uigen reads version 1"),
        ("- out", "must be a mapping"),
        ("check:\n  out: G", "uigen.yaml:2:3: there is no setting 'out'"),
    ],
)
def test_faulty_settings_name_their_place(uigen, settings, message):
    uigen.write("uigen.yaml", settings + "\n")
    result = uigen("check", ".")
    assert result.returncode == 2 and message in result.stderr


def test_what_init_suggests_works_and_a_second_run_keeps_edits(uigen):
    advice = uigen("init").stdout
    steps = re.findall(r"^  uigen (.+?)  ", advice, re.MULTILINE)
    assert len(steps) == 3
    for step in steps:
        assert uigen(*step.split()).returncode == 0, step
    assert uigen.report("validate", "sample.jsonl", "--strict")["summary"]["errors"] == 0
    edited = uigen.write("schemas/app.uigen.yaml", SCHEMA)
    assert "Kept    schemas/app.uigen.yaml" in uigen("init").stdout
    assert edited.read_text() == SCHEMA
