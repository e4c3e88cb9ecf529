import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalized, formatNumber } from "../../tournaments/statistics/wording.ts";
import { download, slugOf } from "./controls.tsx";
import { type Cell, csvOf, type Sheet, showCell } from "./sheet.ts";
import { useView } from "./view.ts";

interface TableProps {
  readonly title: string;
  readonly sheet: Sheet;
  /** How many rows are shown until the reader asks for all. */
  readonly limit?: number;
  /** What a cell shows in place of its value, if anything. `row` is its index in the sheet. */
  present?(row: number, column: number): ComponentChildren;
}

/** Empty cells come last either way. */
function compare(a: Cell, b: Cell, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a === "number" && typeof b === "number") return direction * (a - b);
  return direction * String(a).localeCompare(String(b), "en", { numeric: true });
}

/** A table that sorts by any column. The view holds the column, counted from 1; minus is down. */
export function Table({ title, sheet, limit = 25, present }: TableProps): VNode {
  const view = useView();
  const [whole, setWhole] = useState(false);
  const { columns, rows } = sheet;
  const key = `sort.${slugOf(title)}`;
  const sort = Number(view.get(key));
  const sorted = Math.abs(sort) - 1;
  const order = rows.map((_, index) => index);
  if (columns[sorted]) {
    order.sort((a, b) => compare(rows[a][sorted], rows[b][sorted], Math.sign(sort)));
  }
  const classOf = (column: number) => columns[column].measure && "number";
  return (
    <>
      <div class="scroller" tabIndex={0} role="group" aria-label={title}>
        <table>
          <thead>
            <tr>
              {columns.map(({ label }, column) => (
                <th
                  key={column}
                  scope="col"
                  class={classOf(column)}
                  aria-sort={column !== sorted ? undefined : sort > 0 ? "ascending" : "descending"}
                >
                  <button
                    type="button"
                    onClick={() => view.set({ [key]: sort === column + 1 ? -sort : column + 1 })}
                  >
                    {capitalized(label)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(whole ? order : order.slice(0, limit)).map((row) => (
              <tr key={row}>
                {rows[row].map((cell, column) => (
                  <td key={column} class={classOf(column)}>
                    {present?.(row, column) ?? showCell(cell, columns[column])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > limit && (
        <button type="button" class="more" onClick={() => setWhole(!whole)}>
          {whole ? `Show the first ${limit}` : `Show all ${formatNumber(rows.length)} rows`}
        </button>
      )}
    </>
  );
}

export function CsvButton({ title, sheet }: { title: string; sheet(): Sheet }): VNode {
  // Without a byte-order mark, Excel does not read the file as UTF-8.
  const save = (): void => download(title, "csv", `\ufeff${csvOf(sheet())}`);
  return <button type="button" onClick={save}>CSV</button>;
}

interface TableFigureProps extends TableProps {
  readonly note?: ComponentChildren;
  /** What the CSV holds, where it needs more columns than the page. */
  readonly exported?: Sheet;
}

/** A table that stands by itself, with a title, a note and its CSV. */
export function TableFigure({ note, exported, ...table }: TableFigureProps): VNode {
  return (
    <figure class="tabular" aria-label={table.title}>
      <div class="heading">
        <h3>{table.title}</h3>
        <div class="tools">
          <CsvButton title={table.title} sheet={() => exported ?? table.sheet} />
        </div>
      </div>
      <Table {...table} />
      {note && <figcaption>{note}</figcaption>}
    </figure>
  );
}
