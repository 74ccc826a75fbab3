// The tool's only way to the C library.
#if canImport(Darwin)
  @_exported import Darwin
#elseif canImport(Glibc)
  @_exported import Glibc
#else
  @_exported import Musl
#endif

// A type's own `read` or `exit` hides the C library's, whose module has another name on each system.

package func systemRead(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
  read(descriptor, buffer, count)
}

package func systemExit(_ status: Int32) -> Never { exit(status) }
