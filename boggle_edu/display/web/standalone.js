// Runs a widget's module in a plain page, against a stand-in for Jupyter's model.
async (el, { module, state, packed }) => {
  for (const [name, text] of Object.entries(packed)) {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    state[name] = new DataView(await new Response(stream).arrayBuffer());
  }
  const changes = new EventTarget();
  el.model = {
    get: (name) => state[name],
    set(name, value) {
      if (state[name] === value) return;
      state[name] = value;
      changes.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event, listener) => changes.addEventListener(event, listener),
    off: (event, listener) => changes.removeEventListener(event, listener),
    save_changes() {},
  };
  if (document.body.matches(".boggle-page")) {
    const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
    document.body.dataset.jpThemeLight = !isDark;
  }
  const url = URL.createObjectURL(new Blob([module], { type: "text/javascript" }));
  const { signal } = new AbortController();
  (await import(url)).default.render({ model: el.model, el, signal });
}
