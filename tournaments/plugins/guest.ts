// The sandboxed process that a `Sandbox` starts. It calls the project's functions as it is asked.
import process from "node:process";
import { InputError, type Place } from "../../arenas/errors.ts";
import { withGrantAdvice } from "./grants.ts";
import { placeOfThrow } from "./load.ts";
import { referencesIn } from "./references.ts";

/** A call of an exported function. Its first argument refers to the plug-ins that it loads. */
export interface Request {
  readonly module: string;
  readonly name: string;
  readonly args: readonly unknown[];
}

/** What the call returned, or why it failed. */
export interface Response {
  readonly value?: unknown;
  readonly failure?: {
    readonly problem: string;
    readonly place?: Place;
    readonly hint?: string;
    /** True if code went wrong, as opposed to code that objected to its input. */
    readonly blamesCode?: boolean;
  };
}

async function answer({ module, name, args }: Request): Promise<Response> {
  try {
    return { value: structuredClone(await (await import(module))[name](...args)) };
  } catch (error) {
    if (error instanceof InputError) {
      return { failure: { problem: error.problem, place: error.place, hint: error.hint } };
    }
    const problem = `it threw ${withGrantAdvice(String(error))}`;
    return {
      failure: { problem, place: placeOfThrow(error, referencesIn(args[0])), blamesCode: true },
    };
  }
}

process.on("message", async (request: Request) => process.send!(await answer(request)));
process.on("disconnect", () => Deno.exit());
