// An allow-list of what iOS 14 and macOS 11 have in Dispatch. Look an API's availability up before you add it.

@_exported import Darwin

public final class DispatchSemaphore: @unchecked Sendable {
  public init(value: Int) {}
  public func wait() {}
  @discardableResult public func signal() -> Int { 0 }
}

public class DispatchWorkItem {
  public init(block: @escaping () -> Void) {}
  public func wait() {}
  public func perform() {}
}

public class DispatchQueue: @unchecked Sendable {
  public class func global() -> DispatchQueue { fatalError() }
  @preconcurrency public func async(execute: @escaping @Sendable () -> Void) {}
  public func async(execute: DispatchWorkItem) {}
  @preconcurrency public class func concurrentPerform(iterations: Int, execute: @Sendable (Int) -> Void) {}
}
