"""The compiler behind `make check-apple` refuses what Xcode would, and takes its nearest sound neighbour."""

import sys

import pytest
from apple_compiler import IOS, MACOS, AppleCompiler, CompileError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the check stands in for Apple's SDKs on Linux")

THREAD = "var thread: pthread_t?\n_ = pthread_create(&thread, nil, { (_%s) in nil }, nil)"
CASES = {
    "standard library": ("_ = Task { try await Task.sleep(%s) }", "nanoseconds: 1", "for: .seconds(1)"),
    "Foundation": ("import Foundation\n_ = URL(%s)", 'fileURLWithPath: "a"', 'filePath: "a"'),
    "pthread": ("import Darwin\n" + THREAD, "", ": UnsafeMutableRawPointer?"),
}
ERRORS = {
    "standard library": r"only available in (iOS 16|macOS 13)\.0 or newer",
    "Foundation": r"incorrect labels .*\(filePath:\)",
    "pthread": "error: .*C function pointer",
}


@pytest.mark.parametrize("triple", [IOS, MACOS])
@pytest.mark.parametrize("case", CASES)
def test_it_refuses_a_new_api_and_a_signature_from_linux(tmp_path, triple, case):
    template, sound, faulty = CASES[case]
    compiler, source = AppleCompiler(triple, tmp_path), tmp_path / "main.swift"
    source.write_text(template % sound)
    compiler.compile("Sound", [source])
    source.write_text(template % faulty)
    with pytest.raises(CompileError, match=ERRORS[case]):
        compiler.compile("Faulty", [source])
