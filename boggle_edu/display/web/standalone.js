// Defines an element that runs a widget's module in a plain page, in place of Jupyter.
// Each trait is a property of the element, and a change in one fires an event:
//     player.step += 1;
//     player.addEventListener("stepchange", () => console.log(player.step, player.last));
(tag, source) => {
  if (customElements.get(tag)) return;
  const widget = import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  async function unpack(text) {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new DataView(await new Response(stream).arrayBuffer());
  }

  /** Give `el` its traits and its model. The promise is kept when the large ones are unpacked. */
  async function load(el) {
    const { state, packed } = JSON.parse(el.dataset.widget);
    const eventOf = (change) => `${change.split(":")[1]}change`;
    el.model = {
      get: (name) => state[name],
      set(name, value) {
        if (state[name] === value) return;
        state[name] = value;
        el.dispatchEvent(new Event(`${name}change`, { bubbles: true }));
      },
      on: (change, listener) => el.addEventListener(eventOf(change), listener),
      off: (change, listener) => el.removeEventListener(eventOf(change), listener),
      save_changes() {},
    };
    for (const name in state) Object.defineProperty(el, name, { get: () => state[name], set: (value) => el.model.set(name, value) });
    for (const name in packed) state[name] = await unpack(packed[name]);
  }

  /** On a page that does not set Jupyter's attribute, go by its `color-scheme`. */
  function followTheme(el) {
    const scheme = getComputedStyle(el).colorScheme;
    el.dataset.jpThemeLight = !(scheme.includes("dark") && (prefersDark.matches || !scheme.includes("light")));
  }

  customElements.define(tag, class extends HTMLElement {
    async connectedCallback() {
      const { signal } = (this.life = new AbortController());
      const [{ default: { render } }] = await Promise.all([widget, (this.loaded ??= load(this))]);
      if (signal.aborted) return;
      if (!this.parentElement.closest("[data-jp-theme-light]")) {
        followTheme(this);
        prefersDark.addEventListener("change", () => followTheme(this), { signal });
      }
      this.replaceChildren();
      const stop = render({ model: this.model, el: this, signal });
      if (typeof stop === "function") signal.addEventListener("abort", stop);
    }

    disconnectedCallback() {
      this.life.abort();
    }
  });
}
