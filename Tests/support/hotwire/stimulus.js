// A double of Stimulus: controllers that connect when they are registered, and click actions.

export class Controller {
  static shouldLoad = true;

  constructor(element) {
    this.element = element;
  }

  connect() {}
}

export const Application = {
  start: () => Application,

  register(identifier, Class) {
    if (!Class.shouldLoad) return;
    for (const element of document.querySelectorAll(`[data-controller~="${identifier}"]`)) {
      const controller = new Class(element);
      for (const button of element.querySelectorAll(`[data-action^="${identifier}#"]`)) {
        button.addEventListener("click", () => controller[button.dataset.action.split("#")[1]]());
      }
      controller.connect();
    }
  },
};
