// What is in the fields, kept as it is typed. The address says which draft is open:
//
//     #mine                  the visitor's own code
//     #start=leetcode200     a sample or a problem, each with a draft of its own
//     #link=...              someone's link. Changes to it last as long as the tab.
import { unpack } from "./links.js";

const BLANK = { code: "", given: "", expected: "", any_order: false };
const PREFIX = `boggle-edu ${new URL(".", location.href).pathname}try`;

export class Draft {
  /** `start` is a sample or a problem, or else the contents of a link, or nothing. */
  constructor(hash, start = {}) {
    this.hash = hash;
    this.start = start;
    this.isLink = hash.startsWith("#link=");
    this.original = fieldsOf(start);
  }

  read() {
    return fieldsOf(stored(this.isLink, this.hash) ?? this.original);
  }

  /** Store `fields`, and say whether the browser allowed it. */
  write(fields) {
    return store(this.isLink, this.hash, fields) && (this.isLink || store(false, "last", this.hash));
  }
}

/** The draft at the address `hash`, or with none the last that was typed in. */
export async function draftAt(hash, starts) {
  if (hash.startsWith("#link=")) {
    const { moment, problem, ...fields } = await unpack(hash.slice("#link=".length));
    return new Draft(hash, { ...fieldsOf(fields), moment, problem: starts.find((each) => each.problem === problem)?.problem });
  }
  const wanted = hash || stored(false, "last");
  const start = starts.find(({ name }) => wanted === `#start=${name}`);
  return start ? new Draft(wanted, start) : new Draft("#mine");
}

/** Just the fields, each of its right type, whatever else `values` holds. */
function fieldsOf(values) {
  const entries = Object.entries(BLANK).map(([name, blank]) => [name, typeof values[name] === typeof blank ? values[name] : blank]);
  return Object.fromEntries(entries);
}

// A browser may refuse storage altogether, or be full. The page says so, and works on.
const storage = (isForTab) => (isForTab ? sessionStorage : localStorage);

function stored(isForTab, key) {
  try {
    return JSON.parse(storage(isForTab).getItem(`${PREFIX} ${key}`));
  } catch {
    return null;
  }
}

function store(isForTab, key, value) {
  try {
    storage(isForTab).setItem(`${PREFIX} ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
