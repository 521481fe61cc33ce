/** The parts of the DOM that the app uses, and that core-js leaves out. */

import dialogs from "dialog-polyfill";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

// Safari before 15.4, and Firefox before 98. Registering gives the element a `showModal` of its own.
if (!document.createElement("dialog").showModal) {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      dialogs.forceRegisterDialog(this);
      this.toggleAttribute("data-polyfilled", true);
      this.showModal();
    },
  });
}
