"""What `generate` does to the folder that it writes into."""

import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.folders import contents

CART = "uigen: 1\nmodule: Cart\ntypes:\n  Item: { fields: { title: string } }\n"
SHOP = "uigen: 1\nmodule: Shop\nimports: [Cart]\ntypes:\n  Order: { fields: { items: list<Cart.Item> } }\n"
GENERATE = ["generate", "schemas", "--out", "G"]


def stamps(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_ino) for path in folder.rglob("*") if path.is_file()}


def large_schema(field):
    types = "".join(f"  T{index}: {{ fields: {{ {field}: string, n: int }} }}\n" for index in range(600))
    return f"uigen: 1\nmodule: Cart\ntypes:\n  Item: int\n{types}"


@pytest.fixture
def out(uigen):
    uigen.write("schemas/cart.uigen.yaml", CART)
    uigen.write("schemas/shop.uigen.yaml", SHOP)
    assert uigen(*GENERATE).returncode == 0
    return uigen.folder / "G"


def test_unchanged_files_stay_untouched(uigen, out):
    before = stamps(out)
    assert "0 written" in uigen(*GENERATE).stdout
    assert stamps(out) == before


def test_the_bytes_depend_on_neither_the_arguments_order_nor_the_jobs(uigen, root):
    files = sorted((root / "schemas").rglob("*.uigen.yaml"))
    uigen("generate", *files, "--out", "A", "--jobs", "1")
    uigen("generate", *reversed(files), "--out", "B", "--jobs", "7")
    assert contents(uigen.folder / "A") == contents(uigen.folder / "B") != {}


def test_a_schema_with_errors_leaves_the_folder_as_it_was(uigen, out):
    before = stamps(out)
    uigen.write("schemas/cart.uigen.yaml", CART.replace("title", "name"))
    uigen.write("schemas/shop.uigen.yaml", SHOP.replace("Cart.Item", "Cart.Itm"))
    result = uigen(*GENERATE)
    assert result.returncode == 1 and "[unknown-type]" in result.stderr
    assert stamps(out) == before
    assert uigen("generate", "schemas", "--out", "New").returncode == 1 and not (uigen.folder / "New").exists()


def test_only_its_own_stale_files_are_removed(uigen, out):
    own = [uigen.write(name, "// mine\n") for name in ("G/swift/Cart/Extras.swift", "G/js/app.js", "G/README.md")]
    (uigen.folder / "schemas/shop.uigen.yaml").unlink()
    uigen(*GENERATE)
    assert not (out / "swift/Shop").exists() and not list(out.glob("js/Shop*"))
    assert all(path.read_text() == "// mine\n" for path in own)


def test_an_imported_module_is_neither_generated_nor_removed(uigen, out):
    before = contents(out)
    uigen("generate", "schemas/shop.uigen.yaml", "--out", "G")
    assert contents(out) == before
    uigen("generate", "schemas/shop.uigen.yaml", "--out", "Alone")
    assert [path.name for path in (uigen.folder / "Alone/swift").iterdir()] == ["Shop"]


def test_a_strangers_file_is_not_overwritten(uigen):
    uigen.write("cart.uigen.yaml", CART)
    mine = uigen.write("web/Cart.js", "// mine\n")
    result = uigen("generate", "cart.uigen.yaml", "--js-out", "web")
    assert result.returncode == 2 and "was not written by uigen" in result.stderr
    assert contents(mine.parent) == {"Cart.js": b"// mine\n"}


def test_check_names_each_stale_file_and_writes_nothing(uigen, out):
    assert uigen(*GENERATE, "--check").returncode == 0
    (out / "js/Cart.js").unlink()
    (out / "js/Cart.d.ts").write_text((out / "js/Cart.d.ts").read_text() + "damaged")
    (uigen.folder / "schemas/shop.uigen.yaml").unlink()
    before = stamps(out)
    result = uigen(*GENERATE, "--check")
    assert result.returncode == 1 and stamps(out) == before
    for line in ("G/js/Cart.js: missing", "G/js/Cart.d.ts: out of date", "G/js/Shop.js: no longer generated"):
        assert line in result.stdout
    uigen(*GENERATE)
    assert uigen(*GENERATE, "--check").returncode == 0


def test_a_checkout_with_crlf_is_up_to_date(uigen, out):
    for name, data in contents(out).items():
        (out / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert uigen(*GENERATE, "--check").returncode == 0


@pytest.mark.parametrize("language", ["swift", "js"])
def test_a_disk_that_fills_up_changes_nothing(uigen, out, language):
    before = contents(out)
    uigen.write("schemas/cart.uigen.yaml", large_schema("title"))
    result = uigen(
        *GENERATE, "--lang", language, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
    )
    assert result.returncode == 2 and result.stderr.count("\n") == 1 and "cannot write" in result.stderr
    assert contents(out) == before


def test_a_read_only_folder(uigen):
    # Root may write anywhere, so the command runs as another user, from a folder that this user can reach.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        binary = shutil.copy(uigen.binary, folder)
        (folder / "cart.uigen.yaml").write_text(CART)
        (folder / "G").mkdir(0o555)
        command = [binary, "generate", ".", "--out", "G"]
        user = 65534 if os.geteuid() == 0 else None
        result = subprocess.run(command, cwd=folder, user=user, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr == "uigen: error: cannot create the folder 'G/swift': permission denied\n"


def test_a_run_that_is_killed_leaves_whole_files_and_the_next_mends_the_folder(uigen, out):
    old = contents(out)
    uigen.write("schemas/cart.uigen.yaml", large_schema("title"))
    uigen("generate", "schemas", "--out", "Reference")
    new = contents(uigen.folder / "Reference")
    with subprocess.Popen([uigen.binary, *GENERATE], cwd=uigen.folder) as process:
        while process.poll() is None and not list(out.glob("swift/Cart/*.uigen-draft")):
            pass
        process.kill()
    for name, data in contents(out).items():
        assert name.endswith(".uigen-draft") or data in (old.get(name), new.get(name))
    uigen.write("G/swift/Cart/Gone.swift.uigen-draft", "half")
    uigen(*GENERATE)
    assert contents(out) == new


def test_runs_at_once_leave_one_runs_output(uigen):
    outcomes = []
    for field in ("one", "two"):
        uigen.write(f"{field}.uigen.yaml", large_schema(field))
        uigen("generate", f"{field}.uigen.yaml", "--swift-out", field)
        outcomes.append(contents(uigen.folder / field))
    commands = [[uigen.binary, "generate", f"{field}.uigen.yaml", "--swift-out", "G"] for field in ("one", "two") * 2]
    processes = [subprocess.Popen(command, cwd=uigen.folder) for command in commands]
    assert [process.wait() for process in processes] == [0] * 4
    assert contents(uigen.folder / "G") in outcomes


@pytest.fixture
def watcher(uigen, out):
    """The lines that `generate --watch` prints once it is watching."""
    command = ["timeout", "120", uigen.binary, *GENERATE, "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command if shutil.which("timeout") else command[2:], cwd=uigen.folder, **pipes) as process:
        try:
            assert any("Watching" in line for line in process.stdout)
            yield process.stdout
        finally:
            process.terminate()


def test_watch_follows_edits_and_outlives_errors(uigen, out, watcher):
    uigen.write("schemas/cart.uigen.yaml", CART.replace("string", "strng"))
    assert any("nothing was written" in line for line in watcher)
    uigen.write("schemas/cart.uigen.yaml", CART.replace("title", "caption"))
    assert any("Generated" in line for line in watcher)
    assert "caption" in (out / "js/Cart.d.ts").read_text()


def test_watch_outlives_a_dangling_link(uigen, out, watcher):
    link = uigen.folder / "schemas/x.uigen.yaml"
    link.symlink_to("nowhere")
    uigen.write("schemas/cart.uigen.yaml", CART.replace("title", "caption"))
    assert any("x.uigen.yaml" in line for line in watcher)
    link.unlink()
    assert any("Generated" in line for line in watcher)
    assert "caption" in (out / "js/Cart.d.ts").read_text()
