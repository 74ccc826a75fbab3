# yaml-language-server: $schema=../uigen.schema.json
uigen: 1
module: Notes
doc: An editor that runs in a web view, while the app around it keeps the notes. They speak JSON-RPC 2.0.

types:
  Draft:
    doc: A note as it stands in the editor.
    fields:
      title: { type: string, minLength: 1 }
      text: string

channels:
  Editor:
    doc: Each side asks the other.
    envelope: jsonrpc
    transport:
      ios: { post: notes, receive: Notes.receive }
      android: { post: NotesApp.postMessage, receive: Notes.receive }
    requests:
      draft.save:
        doc: Stores a note, and gives the number of notes that the app then has.
        data: Draft
        result: int
        errors: { 1: titleTaken }
      draft.read:
        doc: Gives what the user has typed so far, or `null` if the editor is empty.
        from: native
        result: nullable<Draft>
    events:
      editor.ready: { from: web, doc: The editor has loaded. }
      theme.changed:
        from: native
        data: { dark: bool }
