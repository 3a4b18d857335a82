// The parts of index.html. Workers load these modules too, so nothing may look for one until it is called.

export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

export function canvas(): HTMLCanvasElement {
  return element("game", HTMLCanvasElement);
}
