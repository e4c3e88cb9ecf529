import { dirname } from "node:path";
import figureStyles from "./figures.css" with { type: "text" };
import mediaStyles from "./media.css" with { type: "text" };
import pageStyles from "./page.css" with { type: "text" };

/**
 * Each library's build for browsers, which lies beside its main file. `install` is never called:
 * Deno installs a package only if some import names it.
 */
const LIBRARIES = [
  { name: "chart.js", file: "chart.umd.min.js", install: () => import("chart.js") },
  {
    name: "chartjs-chart-error-bars",
    file: "index.umd.min.js",
    install: () => import("chartjs-chart-error-bars"),
  },
  {
    name: "chartjs-chart-matrix",
    file: "chartjs-chart-matrix.min.js",
    install: () => import("chartjs-chart-matrix"),
  },
  {
    name: "chartjs-plugin-annotation",
    file: "chartjs-plugin-annotation.min.js",
    install: () => import("chartjs-plugin-annotation"),
  },
];

/** The page may run and style itself, and fetch nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";

/** What makes one page differ from another. */
export interface PageParts {
  readonly title: string;
  /** What a reader with no scripts, such as a mail program's preview, is shown. */
  readonly findings: readonly string[];
  /** Plain data, which `mount` hands to the page's root component. */
  readonly data: unknown;
  /** The page's bundled script. */
  readonly script: string;
  /** Its own style rules, beyond those that all pages share. */
  readonly styles?: string;
}

/** One HTML file that needs no network. */
export function renderPage({ title, findings, data, script, styles = "" }: PageParts): string {
  const libraries = LIBRARIES.map(({ name, file }) =>
    Deno.readTextFileSync(new URL(file, import.meta.resolve(name)))
      .replace(/^\/\/# sourceMappingURL=.*$/m, "")
  );
  // With no "<" in it, users' text cannot end the script that holds it.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${pageStyles}${figureStyles}${styles}${mediaStyles}</style>
<body>
<noscript>
<h1>${escaped(title)}</h1>
<ul>${findings.map((finding) => `<li>${escaped(finding)}</li>`).join("")}</ul>
<p>Open this file in a browser, with JavaScript on, for its charts and tables.</p>
</noscript>
<div id="page"></div>
<script type="application/json" id="data">${json}</script>
${[...libraries, script].map((code) => `<script>${code}</script>`).join("\n")}
</body>
</html>
`;
}

/** Writes a page whole or not at all, so that a full disk leaves the last one. Returns `path`. */
export async function writePage(path: string, html: string): Promise<string> {
  const draft = `${path}.${Deno.pid}.part`;
  await Deno.mkdir(dirname(path), { recursive: true });
  try {
    await Deno.writeTextFile(draft, html);
    await Deno.rename(draft, path);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw error;
  }
  return path;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
