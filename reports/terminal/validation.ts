import { type Breach, CHECKS } from "../../agents/conformance/breach.ts";
import { printable } from "../../arenas/files/nearest.ts";
import type { Validation } from "../../tournaments/validation/validate.ts";

/** What `skirmish validate` prints of one file. */
export function validationText(
  { file, description, valid, passed, breaches, remarks }: Validation,
): string {
  return [
    `${file}: ${valid ? "valid" : "NOT valid"} as ${description}`,
    ...passed.map((check) => `  ok    ${CHECKS[check]}`),
    ...breaches.flatMap(breachLines),
    ...remarks.map((remark) => `  ${remark}`),
  ].map(printable).join("\n");
}

function breachLines({ check, problem, round, agent }: Breach): string[] {
  const who = agent === undefined ? "the arena" : `"${agent}"`;
  const story = `${who}${round === undefined ? "" : `, in round ${round}`}: ${problem}`;
  return [`  FAIL  ${CHECKS[check]}`, ...story.split("\n").map((line) => `        ${line}`)];
}
