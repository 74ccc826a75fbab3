/// The classes that a user fills in, and the list that registers them. They bear no banner: they are the user's.
package protocol Stubs {
  /// A class for each bridge, in a file of its name.
  var components: [GeneratedFile] { get }
  /// A class for each channel.
  var responders: [GeneratedFile] { get }
  /// The list of `components`, if there are any.
  var registration: GeneratedFile? { get }
}
