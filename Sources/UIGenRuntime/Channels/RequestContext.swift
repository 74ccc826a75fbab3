extension _UIGen1 {
  /// What a call keeps of its request.
  public struct RequestContext {
    let request: IncomingCall
    let completion: String?
    let timeout: Double
    let arrival = App.nowInMilliseconds
    /// A host lives until its last request has ended.
    let host: ChannelHost
    /// Its place in the order of arrival.
    let number: Int

    init(_ request: IncomingCall, route: ChannelRoutes.Request, host: ChannelHost, number: Int) {
      (self.request, self.host, self.number) = (request, host, number)
      (completion, timeout) = (route.completion, request.options.timeout ?? route.timeout)
    }
  }
}
