/** Inline styles that stand in for missing CSS, and that are all taken off before each new measurement. */

let applied: [HTMLElement, string][] = [];

export function restyle(element: HTMLElement, property: string, value: string): void {
  applied.push([element, property]);
  element.style.setProperty(property, value);
}

export function unstyle(): void {
  for (const [element, property] of applied) element.style.removeProperty(property);
  applied = [];
}
