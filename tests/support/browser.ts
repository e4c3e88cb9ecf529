// Opens the project's pages in Chromium. Tests that use this need `chromium` from needs.ts.
import assert from "node:assert/strict";

export { DESKTOP, launch, PHONE } from "./launch.ts";

/** The figure or table whose title holds `title`. */
export function figure(page, title) {
  return page.getByRole("figure", { name: title }).first();
}

/** The text of a table's cells, row by row, without its head. A chart's table is opened first. */
export async function rowsOf(figure) {
  const closed = figure.getByRole("button", { name: "Table", exact: true, expanded: false });
  if (await closed.count()) await closed.click();
  return await figure.locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent))
  );
}

/** What Chart.js was given for a figure's first chart: `{ label, data }` for each dataset. */
export function datasetsOf(figure) {
  return figure.locator("canvas").first().evaluate((canvas) =>
    Chart.getChart(canvas).data.datasets.map(({ label, data }) => ({ label, data: [...data] }))
  );
}

/** Presses a button that saves a file, and gives `{ name, bytes, text }`. */
export async function saved(scope, button) {
  const [download] = await Promise.all([
    scope.page().waitForEvent("download"),
    scope.getByRole("button", { name: button, exact: true }).click(),
  ]);
  const bytes = await Deno.readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: new TextDecoder().decode(bytes) };
}

/** Checks that every canvas shows something, and that the page has had no problem. */
export async function assertDrawn(page) {
  const canvases = await page.locator("canvas").evaluateAll((all) =>
    all.map((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { buffer } = copy.getImageData(0, 0, canvas.width, canvas.height).data;
      const colours = new Set();
      for (const pixel of new Uint32Array(buffer)) if (colours.add(pixel).size > 1) break;
      const chart = Chart.getChart(canvas);
      const plotted = !chart || chart.getDatasetMeta(0).data.some(({ x, y }) => isFinite(x + y));
      return { label: canvas.ariaLabel, drawn: colours.size > 1 && plotted };
    })
  );
  assert.ok(canvases.length > 0, "the page has no canvas");
  assert.deepEqual(canvases.filter(({ drawn }) => !drawn), []);
  assert.deepEqual(page.problems, []);
}

/** The charts' labels that overlap or are cut off, and the page itself if it scrolls sideways. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["the page is wider than the window"] : [];
    for (const chart of Object.values(Chart.instances)) {
      const boxes = [];
      const pen = chart.ctx;
      const ratio = chart.currentDevicePixelRatio;
      // Every text is measured where it is really drawn.
      pen.fillText = (text, x, y) => {
        const size = pen.measureText(text);
        const [from, to] = [
          { x: x - size.actualBoundingBoxLeft, y: y - size.actualBoundingBoxAscent },
          { x: x + size.actualBoundingBoxRight, y: y + size.actualBoundingBoxDescent },
        ].map((corner) => pen.getTransform().transformPoint(corner));
        const [left, right] = [from.x / ratio, to.x / ratio].sort((a, b) => a - b);
        const [top, bottom] = [from.y / ratio, to.y / ratio].sort((a, b) => a - b);
        if (text) boxes.push({ text, left, right, top, bottom });
      };
      chart.draw();
      delete pen.fillText;
      chart.draw();
      boxes.forEach(({ text, left, right, top, bottom }, index) => {
        const place = `${chart.canvas.ariaLabel} "${text}"`;
        if (left < -1 || top < -1 || right > chart.width + 1 || bottom > chart.height + 1) {
          faults.push(`${place} is cut off`);
        }
        const other = boxes.slice(0, index).find((box) =>
          box.left < right - 1 && left < box.right - 1 && box.top < bottom - 1 &&
          top < box.bottom - 1
        );
        if (other) faults.push(`${place} overlaps "${other.text}"`);
      });
    }
    return faults;
  });
}

/** What axe-core finds that is serious or critical. */
export async function accessibilityFaults(page) {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
