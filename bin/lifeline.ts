// The launcher cannot pass on a `kill -9`, so the command watches for the launcher's end.
const launcher = Deno.ppid;
Deno.unrefTimer(setInterval(() => Deno.ppid !== launcher && Deno.exit(1), 250));
