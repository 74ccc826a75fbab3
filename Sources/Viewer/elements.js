// Controls, and the characters that turn the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/**
 * Text that can't hide a part of itself, or reorder what is around it.
 * @param {string} text
 */
export function printableText(text) {
  return text.replace(UNPRINTABLE, (character) =>
    character === "\n" || character === "\t"
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * The only way in which the viewer makes elements, so a log's text is never anything but text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | undefined)[]} children
 */
export function viewerElement(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? printableText(child) : child);
  }
  return element;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} action
 */
export function viewerButton(className, label, action) {
  const button = viewerElement("button", className, label);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

/**
 * Gives an element these children. Those that it has already stay put, and so keep their focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrangeChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
