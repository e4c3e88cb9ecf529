import type { Row } from "./row.ts";

/** The rows of every file in `rows/`, in a fixed order. */
export async function allRows(): Promise<Row[]> {
  const folder = new URL("rows/", import.meta.url);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  const modules = await Promise.all(names.map((name) => import(new URL(name, folder).href)));
  return modules.flatMap((module) => module.rows ?? []);
}
