"""Runs each folder that has a uigen.yaml. KOTLIN_TEST picks the tests whose names hold its text."""

import pytest
from support import kotlin
from support.compilers import run


@pytest.mark.parametrize("name", sorted(path.parent.name for path in kotlin.TESTS.glob("*/uigen.yaml")))
def test_suite(name, tmp_path, record_property):
    class_path = kotlin.suite(name)
    files = [file.relative_to(class_path[0]) for file in class_path[0].rglob("*Test.class") if "$" not in file.name]
    classes = sorted(".".join(file.with_suffix("").parts) for file in files)
    output = run(*kotlin.java(class_path, "runner.RunnerKt", *classes), cwd=tmp_path, timeout=600)
    print(output)
    record_property("passed", output.count("passed: "))
    assert "passed: " in output
