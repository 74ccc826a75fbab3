/// Builds a node's children from a block, in which `if`, `switch` and `for` work.
@resultBuilder
public enum ViewNodeBuilder<Message: WireCodable> {
  // One overload only: with more, the compiler takes many times longer to name a typo in a large screen.
  public static func buildExpression(_ expression: some NodeConvertible<Message>) -> [ViewNode<Message>] {
    [expression.node]
  }

  public static func buildBlock(_ parts: [ViewNode<Message>]...) -> [ViewNode<Message>] { buildArray(parts) }
  public static func buildArray(_ parts: [[ViewNode<Message>]]) -> [ViewNode<Message>] { parts.flatMap { $0 } }
  public static func buildOptional(_ part: [ViewNode<Message>]?) -> [ViewNode<Message>] { part ?? [] }
  public static func buildEither(first part: [ViewNode<Message>]) -> [ViewNode<Message>] { part }
  public static func buildEither(second part: [ViewNode<Message>]) -> [ViewNode<Message>] { part }
  public static func buildLimitedAvailability(_ part: [ViewNode<Message>]) -> [ViewNode<Message>] { part }
}
