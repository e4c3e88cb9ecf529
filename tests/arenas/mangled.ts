import * as fc from "fast-check";

const SCRAPS = [..."\n\t :-[]{},;&*|'\"#%+.09a\0", "", "null", "1e9", "self", "__proto__"];

/** Generates one of `texts` with up to three stretches of it replaced. */
export function mangled(...texts) {
  const edit = fc.tuple(fc.nat(1000), fc.nat(8), fc.constantFrom(...SCRAPS));
  const splice = (text, [where, cut, put]) => {
    const at = where % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + cut);
  };
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) => edits.reduce(splice, text));
}
