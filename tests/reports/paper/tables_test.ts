import assert from "node:assert/strict";
import { standingsLatex, standingsMarkdown } from "../../../reports/paper/tables.ts";
import { summaryAt } from "../../tournaments/statistics/helpers.ts";

function rowsFor(name, format) {
  const summary = summaryAt({ entrants: { hero: [name], monsters: ["m"] } }, () => 0.25);
  return format(summary).split("\n").map((line) => line.trim());
}

Deno.test("Markdown standings are a table with numbers to the right", () => {
  assert.deepEqual(rowsFor("casual", standingsMarkdown).slice(2, 5), [
    "| hero | clear rate | 95% interval | timeout rate | catch rate |",
    "| :--- | ---: | ---: | ---: | ---: |",
    "| casual | 25.0% | 21.0 to 29.5 | 0.0% | 75.0% |",
  ]);
});

Deno.test("a name stays text in Markdown", () => {
  const names = {
    "<b>a|b</b>": String.raw`\<b\>a\|b\</b\>`,
    "[x](http://y) *z* `w`": String.raw`\[x\](http\://y) \*z\* ${"\\`w\\`"}`,
    "=追跡者\n&amp;": String.raw`=追跡者\\u000a\&amp;`,
  };
  for (const [name, text] of Object.entries(names)) {
    assert.equal(rowsFor(name, standingsMarkdown)[4].split(" | ")[0], `| ${text}`);
  }
});

Deno.test("a name stays text in LaTeX", () => {
  const names = {
    "\\input{/etc/x}": String.raw`\textbackslash{}input\{/etc/x\}`,
    "[5%&$#_]": String.raw`{[}5\%\&\$\#\_{]}`,
    "*^^5c~": String.raw`{*}\textasciicircum{}\textasciicircum{}5c\textasciitilde{}`,
    '<"a--b">': String.raw`\textless{}\texttt{\char34}a-{}-b\texttt{\char34}\textgreater{}`,
    "=追跡者": "=追跡者",
  };
  for (const [name, text] of Object.entries(names)) {
    assert.equal(
      rowsFor(name, standingsLatex)[7],
      String.raw`${text} & 25.0\% & 21.0 to 29.5 & 0.0\% & 75.0\% \\`,
    );
  }
});
