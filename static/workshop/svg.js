// Making the elements of a map that a script draws.

export function svg(name, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

/** Keeps its size on the screen, up to `fit` map units to a pixel: see `View.rescale`. */
export function pinned([x, y], fit, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", { "data-fit": fit }, ...children));
}

/** A name without case, accents or punctuation. */
export const folded = (name) => name.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
