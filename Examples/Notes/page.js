// The page's side of the example, run by Node. It starts the app, and shows each record.  Usage: page.js APP

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Editor, EditorClient } from "./Generated/js/Notes.js";

const app = spawn(process.argv[2] ?? "", { stdio: ["pipe", "pipe", "inherit"] });

// Inside a web view, the client finds the schema's transport by itself.
const editor = new EditorClient({
  handlers: { draftRead: () => ({ title: "Shopping", text: "Milk" }) },
  transport: {
    send(text) {
      console.log(`page → app  ${text}`);
      app.stdin.write(`${text}\n`);
    },
    listen(receive) {
      const lines = createInterface({ input: app.stdout });
      lines.on("line", (line) => {
        console.log(`app → page  ${line}`);
        receive(line);
      });
      return () => lines.close();
    },
  },
});

editor.send("editor.ready");
await new Promise((resolve) => editor.on("theme.changed", resolve));

for (const title of ["Ideas", "Shopping"]) {
  try {
    console.log(`Saved: ${await editor.draftSave({ title, text: "" })} notes.`);
  } catch (error) {
    if (!editor.isError(error, "draft.save") || error.code !== Editor.DraftSaveError.titleTaken) throw error;
    console.log(`"${title}" is taken.`);
  }
}
app.stdin.end();
