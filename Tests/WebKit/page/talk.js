import { BusClient, PromptClient, RpcClient } from "./Talk.js";

/** The page's side of talk.uigen.yaml: a client for each channel, and what their handlers have seen. */
export function startTalking() {
  const talk = { held: [], cancelled: [], notes: [] };
  talk.release = () => {
    while (talk.held.length > 0) talk.held.pop()();
  };
  for (const [name, Client, negative] of [
    ["bus", BusClient, "negative"],
    ["rpc", RpcClient, 7],
    ["prompt", PromptClient, "negative"],
  ]) {
    const handlers = {
      reflect: (data) => data,
      fetch(number, call) {
        if (number < 0) throw call.error(negative, "No");
        call.signal.addEventListener("abort", () => talk.cancelled.push(number));
        return new Promise((resolve) => talk.held.push(() => resolve(number * 2)));
      },
    };
    talk[name] = new Client({ handlers });
    talk[name].on("note", (text) => talk.notes.push(text));
  }
  return talk;
}
