import "./web-view.js";
import { formBridge, menuBridge } from "../Generated/js/DemoBridges.js";
import { Note, TillClient } from "../Generated/js/Kiosk.js";
import { ChannelError, configure, Recorder } from "../Generated/js/uigen-runtime.js";
import { BridgeComponent } from "./bridge-component.js";

class DrinksMenu extends menuBridge(BridgeComponent) {
  /** @param {string[]} drinks */
  choose(drinks) {
    const items = drinks.map((title, index) => ({ title, index }));
    return new Promise((resolve) => {
      this.sendDisplay({ title: "Drinks", items }, ({ selectedIndex }) => resolve(drinks[selectedIndex]));
    });
  }
}

class OrderForm extends formBridge(BridgeComponent) {
  submitted() {
    return new Promise((resolve) => this.sendConnect({ submitTitle: "Order" }, () => resolve("submitted")));
  }
}

// The log appears in the browser's console, in a form that `uigen validate` reads.
configure({ recorder: Recorder.console(), onError: (error) => addRow("onError", error.code, "failure") });
const till = new TillClient();

async function order() {
  await show("Number the order", () => {
    till.send("order.started");
    return new Promise((resolve) => till.on("order.numbered", ({ number }) => resolve(number)));
  });
  await show("Choose from the native menu", () => new DrinksMenu().choose(["Espresso", "Flat white"]));
  await show("Tap the native button", () => new OrderForm().submitted());
  await show("Price two cups", async () => (await till.orderPrice({ cups: 2 })).total);
  await show("Price 1,000 orders at once", priceMany);
  await show("Store an awkward note", storeNote);
  await show("Pay", pay);
  await show("Refund too much", () => till.paymentRefund({ amount: 99999 }));
  await show("Refund a cup", () => till.paymentRefund({ amount: 350 }));
  await show("Is there a printer?", () => till.supports("receipt.print"));
  await show("Print anyway", () => till.receiptPrint());
}

async function priceMany() {
  /** @type {number[]} */
  const arrivals = [];
  const requests = Array.from({ length: 1000 }, async (_, index) => {
    const { total } = await till.orderPrice({ cups: index + 1 });
    arrivals.push(index);
    return total === 350 * (index + 1);
  });
  const rightCount = (await Promise.all(requests)).filter(Boolean).length;
  return `${rightCount} right, ${arrivals.every((index, at) => index === at) ? "in order" : "out of order"}`;
}

async function storeNote() {
  const extras = JSON.parse('{"__proto__": 1, "constructor": 2, "then": 3}');
  const note = { text: '"Jo\'s" \\ \u2028 </script> ☕', sweetness: Number.NaN, extras };
  return Note.stringify(await till.orderNote(note)) === Note.stringify(note) ? "intact" : "changed";
}

async function pay() {
  const { paidAt, signature } = await till.paymentTake(
    { amount: 700, voucher: "SPRING-1234" },
    { onAcknowledged: ({ reader }) => addRow("Wake the card reader", `acknowledged: ${reader}`) },
  );
  return `completed ${paidAt.getTime() > 0 ? "with" : "without"} a date and ${signature.length} signed bytes`;
}

/**
 * @param {string} title
 * @param {() => Promise<unknown>} step
 */
async function show(title, step) {
  try {
    addRow(title, String(await step()));
  } catch (error) {
    addRow(title, error instanceof ChannelError ? `${error.status}: ${error.code}` : String(error), "failure");
  }
}

/**
 * @param {string} title
 * @param {string} outcome
 */
function addRow(title, outcome, className = "") {
  const row = document.createElement("tr");
  row.className = className;
  for (const text of [title, outcome]) row.insertCell().textContent = text;
  document.querySelector("tbody")?.append(row);
}

document.querySelector("#order")?.addEventListener("click", order);
document.querySelector("#ring")?.addEventListener("click", () => show("Ring", () => till.attendantRing()));
document.querySelector("#leave")?.addEventListener("click", () => till.send("order.abandoned"));
