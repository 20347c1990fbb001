import type { Rect } from './geometry.ts';

export function addDiv(parent: Element | undefined, className: string): HTMLDivElement {
  const div = document.createElement('div');
  div.className = className;
  parent?.append(div);
  return div;
}

export function setRect({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** Sets or removes an attribute, touching the page only if that changes it. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
