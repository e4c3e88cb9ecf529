/** Prints the one document that `--json` promises. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
