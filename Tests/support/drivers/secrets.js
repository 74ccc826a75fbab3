// Answers each line of `SEED bodies JSON` as SecretDriver.swift does, with the module in the folder vaultSEED/js.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { inspect } from "node:util";

async function load(seed) {
  const name = `Vault${seed}`;
  const vault = await import(resolve(`vault${seed}/js/${name}.js`));
  const { configure, Recorder, ViewNode } = await import(resolve(`vault${seed}/js/uigen-runtime.js`));
  const [Data, Message, Command] = ["Data", "Message", "PadCommand"].map((suffix) => vault[name + suffix]);
  let answer;
  const recorder = new Recorder((line) => answer.recorded.push(line));
  const onError = (error) => answer.errors.push(inspect(error, { depth: null }).replace(/\n +at .*/g, ""));
  configure({ recorder, onError });

  async function attempt(action) {
    try {
      return await action();
    } catch (error) {
      // The app's own words go to the caller as they are.
      if (error.code !== "FAILED") onError(error);
    }
  }

  /** What a page would pass for this JSON: its value if it has one, or else the faulty JSON itself. */
  const given = async (json) => (await attempt(() => Data.decode(json))) ?? json;

  async function overBridge(send, reply) {
    class Component {
      component = send.component;
      bridge = { send: () => send.id, supportsComponent: () => true };
      send(event, data, callback) {
        this.bridge.send({ component: this.component, event, data, callback });
        callback(reply);
      }
    }
    new (vault[`vault${seed}Bridge`](Component))().sendFill(await given(send.data), () => {});
  }

  async function overChannel(request, response) {
    let receive;
    let correlationId = response.correlationId;
    const transport = {
      send(text) {
        ({ correlationId } = JSON.parse(text));
      },
      listen(listener) {
        receive = listener;
        return () => {};
      },
    };
    const client = new vault[`${name}ChannelClient`]({ transport });
    const data = await given(request.payload.data);
    const result = attempt(() => client[`fill${seed}`](data));
    receive(JSON.stringify({ ...response, correlationId }));
    client.close();
    await result;
  }

  async function amongNodes(body) {
    const options = { message: Message };
    if ("type" in body) return recorder.recordTree(ViewNode.decode(body, options), options);
    if ("context" in body) recorder.recordOutbound(body, Message);
    else recorder.recordCommand(body, Command);
    ("context" in body ? Message : Command).decode(body.message);
  }

  return async (bodies) => {
    answer = { recorded: [], errors: [] };
    if ("component" in bodies[0]) await overBridge(...bodies);
    else if ("payload" in bodies[0]) await overChannel(...bodies);
    else await attempt(() => amongNodes(bodies.at(-1)));
    return answer;
  };
}

const drivers = {};
for (const [, seed, json] of readFileSync(0, "utf8").matchAll(/^(\S+) \S+ (.*)$/gm)) {
  drivers[seed] ??= await load(seed);
  console.log(JSON.stringify(await drivers[seed](JSON.parse(json))));
}
