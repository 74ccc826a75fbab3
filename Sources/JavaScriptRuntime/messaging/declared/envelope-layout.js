import { DeclaredExchange } from "./declared-exchange.js";
import { TEMPLATE_KINDS, Template } from "./template.js";

/** @import * as api from "../../api.js" */
/** @import { TemplateKind } from "./template.js" */

/** @typedef {Partial<Record<TemplateKind, object>>} Examples */
/** @typedef {Examples & Partial<Record<api.Side, Examples>> & { id?: "string" | "int" }} DeclaredEnvelope */

/** @param {DeclaredEnvelope} envelope */
export function $envelope(envelope) {
  return new EnvelopeLayout(envelope);
}

/** How a channel's records look, where it doesn't speak GBGBridge's envelope. */
export class EnvelopeLayout {
  /** @param {DeclaredEnvelope} envelope */
  constructor(envelope) {
    /** Links reach it through here, so that a page with no declared envelope needs none of its code. */
    this.Exchange = DeclaredExchange;
    this.idKind = envelope.id ?? "string";
    /** @param {api.Side} side */
    const templatesOf = (side) =>
      TEMPLATE_KINDS.flatMap((kind) => {
        const example = envelope[side]?.[kind] ?? envelope[kind];
        return example ? [new Template(kind, example)] : [];
      });
    this.templates = { web: templatesOf("web"), native: templatesOf("native") };
  }

  /**
   * @param {TemplateKind} kind
   * @param {api.Side} sender
   */
  template(kind, sender) {
    return this.templates[sender].find((template) => template.kind === kind);
  }
}
