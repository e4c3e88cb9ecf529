/** Plain data: it can be hashed, stored and sent to another process. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A mapping of plain data. */
export type JsonObject = { readonly [key: string]: Json | undefined };
