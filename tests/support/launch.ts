// Starts Chromium, for tests, for timing a page and for the README's pictures.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { chromium } from "./needs.ts";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const DESKTOP = { width: 1200, height: 900 };
export const PHONE = { width: 375, height: 740 };

/** A running browser. Declare it with `await using`. */
export interface Browser extends AsyncDisposable {
  /** `hash` is the URL's fragment. `problems` lists console errors, exceptions and requests. */
  open(
    file: string,
    options?: BrowserContextOptions & { hash?: string },
  ): Promise<Page & { problems: string[] }>;
}

export async function launch(): Promise<Browser> {
  const playwright = await import("playwright-core");
  const browser = await playwright.chromium.launch({ executablePath: chromium, args: FLAGS });
  return {
    async open(file, { hash = "", ...options } = {}) {
      const page = await browser.newPage({ viewport: DESKTOP, ...options });
      const url = pathToFileURL(file).href;
      const problems: string[] = [];
      page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) problems.push(message.text());
      });
      page.on("request", (request) => {
        if (request.url().split("#")[0] !== url) problems.push(`asked for ${request.url()}`);
      });
      await page.goto(hash ? `${url}#${hash}` : url);
      assert.deepEqual(problems, []);
      return Object.assign(page, { problems });
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
