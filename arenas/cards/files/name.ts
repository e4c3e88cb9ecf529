import { z } from "zod";
import { LIMITS } from "../data.ts";

/** A name, on one line. A card may well be called 300. */
export const nameSchema: z.ZodType<string> = z.preprocess(
  (name) =>
    typeof name === "string" || typeof name === "number"
      ? `${name}`.replace(/\s+/g, " ").trim()
      : name,
  z.string().min(1).max(LIMITS.nameLength).refine(
    (name) => !/\p{Cc}/u.test(name),
    "a name cannot hold control characters",
  ),
);
