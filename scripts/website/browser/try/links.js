// A link holds its work after the "#", which a browser never sends to a server.

export const MAX_LENGTH = 100_000; // characters of a link, and of the work in one

async function through(transform, data) {
  return new Response(new Blob([data]).stream().pipeThrough(transform));
}

/** `work` as text that is safe in an address. */
export async function pack(work) {
  const json = JSON.stringify(work);
  if (json.length > MAX_LENGTH) throw new Error("This is too long for a link.");
  const bytes = new Uint8Array(await (await through(new CompressionStream("deflate"), json)).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The work that `pack` was given. It fails if the text was cut short or changed. */
export async function unpack(text) {
  if (text.length > MAX_LENGTH) throw new Error("too long");
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const json = await (await through(new DecompressionStream("deflate"), bytes)).text();
  if (json.length > MAX_LENGTH) throw new Error("too long");
  return JSON.parse(json);
}
