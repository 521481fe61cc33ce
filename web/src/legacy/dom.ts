/** The parts of the DOM that the app uses, and that core-js leaves out. */

import dialogs from "dialog-polyfill";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

// Only with one radius for all four corners.
CanvasRenderingContext2D.prototype.roundRect ??= function (this: CanvasPath, x, y, width, height, radii) {
  const radius = Math.min(Number(radii ?? 0), width / 2, height / 2);
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + radius, y);
  this.arcTo(right, y, right, bottom, radius);
  this.arcTo(right, bottom, x, bottom, radius);
  this.arcTo(x, bottom, x, y, radius);
  this.arcTo(x, y, right, y, radius);
  this.closePath();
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
