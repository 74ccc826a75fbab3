"""The plugins, used by a package outside the checkout that takes uigen from a git URL.

The tests share that package, since its first build is slow, and run in order.
"""

import html.parser
import re
import shutil
import subprocess

import pytest
from support.packages import Package, code_blocks, copy_sources, publish

MANIFEST_ADDITIONS = """
let runtime = Target.Dependency.product(name: "UIGenRuntime", package: "uigen")
let plugin = Target.PluginUsage.plugin(name: "UIGenPlugin", package: "uigen")
package.dependencies.append(.package(path: "../Money"))
package.targets += [
  .target(name: "NoSchema", plugins: [plugin]),
  .target(name: "EmptyModule", dependencies: [runtime], plugins: [plugin]),
  .target(name: "shop-kit", dependencies: [runtime, .product(name: "MoneyKit", package: "Money")], plugins: [plugin]),
  .target(name: "CheckedIn", dependencies: [runtime, "Posts"], exclude: ["inbox.uigen.yaml"]),
]
"""

MONEY_MANIFEST = """// swift-tools-version: 6.1
import PackageDescription
let package = Package(
  name: "Money", platforms: [.macOS(.v13)], products: [.library(name: "MoneyKit", targets: ["MoneyKit"])],
  dependencies: [DEPENDENCY],
  targets: [
    .target(
      name: "MoneyKit", dependencies: [.product(name: "UIGenRuntime", package: "uigen")],
      plugins: [.plugin(name: "UIGenPlugin", package: "uigen")])
  ])
"""


def schema(module, body=""):
    return f"uigen: 1\nmodule: {module}\n{body}\n"


FILES = {
    "../Money/Sources/MoneyKit/Empty.swift": "",
    "../Money/Sources/MoneyKit/money.uigen.yaml": schema("Money", "types:\n  Cents: int"),
    "Sources/NoSchema/Empty.swift": "",
    "Sources/EmptyModule/Empty.swift": "",
    "Sources/EmptyModule/empty.uigen.yaml": schema("Nothing"),
    "Sources/shop-kit/Use.swift": "func total(_ cart: Cart, _: Coupon, _: Receipt) -> Int { cart.total }\n",
    "Sources/shop-kit/uigen.yaml": "access: internal\nout: Stray\nstrict: true\nschemas:\n  - ../../Protocol # web\n",
    "Sources/shop-kit/a/types.uigen.yaml": schema(
        "Shop", "imports: [Money]\ntypes:\n  Cart: { fields: { total: Money.Cents } }"
    ),
    "Sources/shop-kit/b/c/types.uigen.yaml": schema("Shop", "types:\n  Coupon: { fields: { code: string } }"),
    "Sources/shop-kit/extra.uigen.yaml": schema("Shop", "types:\n  Doomed: { enum: [gone] }"),
    "Protocol/receipt.uigen.yaml": schema("Receipts", "types:\n  Receipt: { fields: { id: string } }"),
    "Sources/CheckedIn/Empty.swift": "",
    "Sources/CheckedIn/inbox.uigen.yaml": schema(
        "Inbox",
        "imports: [Basics, Posts]\ntypes:\n  Inbox: { fields: { posts: list<Posts.Post> } }\n"
        "bridges:\n  badge: { events: { show: { data: { count: int } } } }",
    ),
}


@pytest.fixture(scope="module")
def package(root, tmp_path_factory):
    dependency = publish(copy_sources(root, tmp_path_factory.mktemp("host") / "uigen"))
    package = Package(tmp_path_factory.mktemp("work") / "My App 100% é")
    shutil.copytree(root / "Examples/Feed", package.folder, ignore=shutil.ignore_patterns(".build"))
    package.replace("Package.swift", '.package(name: "uigen", path: "../..")', dependency)
    package.write("../Money/Package.swift", MONEY_MANIFEST.replace("DEPENDENCY", dependency))
    manifest, guide_schema, main, package.guide_output, *_ = code_blocks(root / "docs/guides/swift-package.md")
    guide_targets = re.search(r"(?ms)^  targets: (.*)^\)", manifest)[1]
    additions = f"{MANIFEST_ADDITIONS}package.targets += {guide_targets}"
    package.write("Package.swift", (package.folder / "Package.swift").read_text() + additions)
    package.write("Sources/Hello/hello.uigen.yaml", guide_schema)
    package.write("Sources/Hello/main.swift", main)
    for name, text in FILES.items():
        package.write(name, text)
    package.files_before_build = package.own_files()
    package.first_log = package.build()
    return package


def test_it_builds_without_a_warning_and_writes_only_into_its_work_folder(package):
    assert "warning" not in package.first_log, package.first_log
    assert {path.name for path in package.own_files() - package.files_before_build} == {"Package.resolved"}
    assert "public nonisolated struct" not in package.generated("shop-kit")


def test_the_build_plugin_compiles_no_emitter_but_swifts(package):
    modules = {path.stem for path in package.scratch.glob("*/debug/Modules*/UIGen*Gen.swiftmodule")}
    assert modules == {"UIGenCodeGen", "UIGenSwiftGen"}


def test_the_example_renders_and_obeys_commands(package):
    output = package.run()
    assert '<button data-message="{&quot;post&quot;:{&quot;like&quot;:{&quot;postId&quot;:&quot;1&quot;}}}">' in output
    assert output.endswith("trailer is playing at 30.0 s\ninterview is paused at 0.0 s\n")


def test_the_html_renderer_keeps_text_as_text(package):
    texts = ["<script>alert(1)</script>", '"><img src=x> &amp;', "<\u0338b>\u0301"]
    tags, content = set(), []
    parser = html.parser.HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.handle_data = content.append
    parser.feed(package.run(*texts))
    assert tags == {"div", "p", "button", "video"}
    assert set(texts) <= set(content)


def test_a_build_with_no_change_compiles_nothing(package):
    # SwiftPM plans its second build anew and relinks the tool. It says "Compiling plugin" even when that is cached.
    assert not re.search("Compiling (?!plugin)|Emitting", package.build())
    assert not re.search("Compiling (?!plugin)|Emitting|Generating|Linking", package.build())


def test_the_guides_package_prints_what_the_guide_says(package):
    assert subprocess.check_output([package.scratch / "debug/Hello"], text=True) == package.guide_output


def test_editing_an_imported_schema_regenerates(package):
    package.replace("../Money/Sources/MoneyKit/money.uigen.yaml", "Cents: int", "Cents: { type: int, max: 4711 }")
    package.replace("Protocol/receipt.uigen.yaml", "id: string", "id: string, shopName: string")
    package.replace("Sources/Posts/Schemas/posts.uigen.yaml", "like:", "liked:\n        name: like")
    package.build()
    assert "4711" in package.generated("shop-kit") and "shopName" in package.generated("shop-kit")
    assert "&quot;liked&quot;" in package.run()


def test_deleting_a_schema_leaves_no_stale_type(package):
    assert "Doomed" in package.generated("shop-kit")
    (package.folder / "Sources/shop-kit/extra.uigen.yaml").unlink()
    package.write("Sources/shop-kit/Doomed.swift", "struct Doomed {}\n")
    package.build()
    assert "Doomed" not in package.generated("shop-kit")


def test_an_error_fails_the_build_on_the_schemas_line(package):
    name = "Sources/shop-kit/b/c/types.uigen.yaml"
    package.replace(name, "code: string", "code: strng")
    log = package.build(status=1)
    package.replace(name, "code: strng", "code: string")
    assert f"/{name}:4:29: error: there is no type 'strng' [unknown-type]" in log
    assert not re.search(r"\.swift:\d+:\d+: error", log)


def test_the_command_writes_into_the_package(package):
    package.generate("--target", "CheckedIn", "--check", status=1)
    package.generate("--target", "CheckedIn", "--stubs", "Stubs")
    assert list(package.folder.glob("Stubs/**/*.swift"))
    package.write("Sources/CheckedIn/Empty.swift", "let badge = BadgeBridge.Show(count: 1)\n")
    assert "warning" not in package.build()

    package.generate("--target", "Feed", "--target", "Posts", "--js-out", "Web")
    assert {"Basics.js", "Feed.js", "Posts.d.ts"} <= {path.name for path in (package.folder / "Web").iterdir()}
    package.generate("Protocol", "--out", "Plain")
    assert (package.folder / "Plain/swift/Receipts").is_dir()
