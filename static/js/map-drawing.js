// A public map's layers come as a script, which leaves them on its own element. gamemaster/reports/drawings.py

const RETRY_MS = 3000;

function load(src) {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.layers);
    };
    document.head.append(script);
  });
}

/** Gives the layers at `src`, trying until they come. Gives nothing if the map has moved on to others by then. */
export async function awaitLayers(map, src) {
  const note = map.querySelector(".map-failure");
  map.dataset.awaits = src;
  for (;;) {
    const layers = await load(src);
    if (map.dataset.awaits !== src) return undefined;
    note.hidden = Boolean(layers);
    if (layers) return layers;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function stopAwaiting(map) {
  delete map.dataset.awaits;
  map.querySelector(".map-failure").hidden = true;
}
