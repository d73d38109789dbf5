// Keeps a form's values in the browser, so that they outlast the kernel.

function initialize({ model }) {
  const key = `boggle-edu ${model.get("key")}`;
  const stored = localStorage.getItem(key);
  if (stored) {
    model.set("values", JSON.parse(stored));
    model.save_changes();
  }
  model.on("change:values", () => localStorage.setItem(key, JSON.stringify(model.get("values"))));
}

export default { initialize };
