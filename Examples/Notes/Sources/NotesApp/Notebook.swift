import Notes

/// Answers the editor's requests, and makes one of its own.
final class Notebook: EditorHandler {
  weak var host: EditorHost?
  private var notes: [String: String] = [:]

  func draftSave(_ draft: Draft, call: Editor.DraftSaveCall) throws -> Int {
    guard notes[draft.title] == nil else { throw call.error(.titleTaken, message: "There is a note of that title.") }
    notes[draft.title] = draft.text
    return notes.count
  }

  /// Keeps what the user hasn't saved yet, as an app would on its way into the background.
  func onEditorReady() {
    Task {
      if let draft = try await host?.draftRead() { notes[draft.title] = draft.text }
      try host?.send(.themeChanged(dark: true))
    }
  }
}
