import { _uigen1 } from "../JavaScriptRuntime/index.js";

/** The page's own copy of the runtime, which alone knows the page's schemas. */
export const runtime = { ..._uigen1.internals, any: _uigen1.any, optional: _uigen1.optional };

/** @type {any} */
export const page = globalThis;
