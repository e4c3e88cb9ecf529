import { StringDecoder } from "node:string_decoder";

/** The most characters in one line from an agent or a trainer. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Cuts arriving bytes into lines, and skips those that are blank. */
export class Lines {
  readonly #decoder = new StringDecoder();
  #text = "";

  /** True while more is held than any one line may have. */
  get overflowing(): boolean {
    return this.#text.length > MAX_LINE_LENGTH;
  }

  add(bytes: Uint8Array): void {
    this.#text += this.#decoder.write(bytes);
  }

  /** The next whole line, if one has come. */
  take(): string | undefined {
    this.#text = this.#text.trimStart();
    const end = this.#text.indexOf("\n");
    if (end < 0) return undefined;
    const line = this.#text.slice(0, end);
    this.#text = this.#text.slice(end + 1);
    return line.trimEnd();
  }
}
