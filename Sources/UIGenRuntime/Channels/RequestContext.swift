extension _UIGen1 {
  /// What a call keeps of its request.
  public struct RequestContext {
    let action: String
    let correlationId: String
    let options: ChannelEnvelope.Options
    let completion: String?
    let timeout: Double
    let origin = WebOrigin.caller
    let arrival = App.nowInMilliseconds
    /// A host lives until its last request has ended.
    let host: ChannelHost
    /// Its place in the order of arrival.
    let number: Int

    init(_ envelope: ChannelEnvelope, route: ChannelRoutes.Request, host: ChannelHost, number: Int) {
      (action, correlationId) = (envelope.action, envelope.correlationId)
      options = envelope.options ?? ChannelEnvelope.Options()
      (completion, timeout) = (route.completion, options.timeout ?? route.timeout)
      (self.host, self.number) = (host, number)
    }
  }
}
