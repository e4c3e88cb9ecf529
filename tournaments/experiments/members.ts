import { dirname, resolve } from "node:path";
import type { AnyAgent } from "../../agents/agent.ts";
import type { Lineup } from "../../arenas/arena.ts";
import { isMapping, readDocument } from "../../arenas/files/document.ts";
import { nearest, quote, suggest } from "../../arenas/files/nearest.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { AgentReference } from "../plan.ts";
import { isModulePath, type PluginReference } from "../plugins/references.ts";
import { isFile } from "../read_source.ts";
import { isPath, stemOf } from "./files.ts";
import { type EntrantBlock, entrantSchema } from "./schema.ts";
import { Spot } from "./spot.ts";
import type { List, Venue } from "./venue.ts";

/** The most members of one team. */
export const MAX_TEAM_SIZE = 256;

const DATA = /\.(ya?ml|json)$/i;

/** One agent of an entrant. */
export interface Member {
  readonly reference: AgentReference;
  /** Its declarations. A plug-in's or a command's is a stand-in, which cannot play. */
  readonly agent: AnyAgent;
  /** Where it was named. */
  readonly spot: Spot;
  /** Only the options that the entrant sets itself. */
  readonly options: JsonObject;
}

/** The agents that a word or a block stands for. */
export interface Squad extends Lineup<Member> {
  /** What the standings call it, unless the entrant has a name of its own. */
  readonly name: string;
}

/** Finds the agents that are named for one list. With no list, those of any side will do. */
export class Recruiter {
  /** The saved entrants that are being read, to catch one that names itself. */
  readonly #opened = new Set<string>();

  constructor(private readonly venue: Venue, private readonly list?: List) {}

  /** The agents of an entrant or of a team's member, with their options set. */
  async squadOf(given: string | EntrantBlock, spot: Spot): Promise<Squad> {
    if (typeof given === "string") return await this.#named(given, spot);
    const forms = (["agent", "team", "command"] as const).filter((key) => given[key] !== undefined);
    if (forms.length !== 1) {
      throw spot.error('an entrant needs exactly one of "agent", "team" and "command"');
    }
    if (given.directory && !given.command) {
      throw spot.at("directory").keyError('only a "command" has a "directory"');
    }
    const files = (given.files ?? [])
      .map((file, index) => this.venue.files.locate(file, spot.at("files", index)));
    const squad = given.command
      ? await this.#command(given, files, spot)
      : given.team
      ? await this.#team(given.team, spot.at("team"), (index) => spot.at("team", index), files)
      : await this.#named(given.agent!, spot.at("agent"), files);
    const options = Object.entries(given.options ?? {});
    const settings = options.map(([key, value]) => `${key}=${value}`).join(", ");
    return {
      ...squad,
      name: given.name ?? (settings ? `${squad.name}(${settings})` : squad.name),
      members: await this.#withOptions(squad, options, spot.at("options")),
    };
  }

  async #withOptions(squad: Squad, given: [string, unknown][], spot: Spot): Promise<Member[]> {
    const members = [...squad.members];
    const known = members.flatMap(({ agent }) => Object.keys(agent.options ?? {}));
    for (const [key, value] of given) {
      if (!known.includes(key)) {
        const problem = `unknown option ${quote(key)} for ${quote(squad.name)}`;
        throw spot.at(key).keyError(problem, suggest(key, new Set(known)));
      }
      for (const [index, member] of members.entries()) {
        if (!Object.hasOwn(member.agent.options ?? {}, key)) continue;
        const checked = await this.venue.files
          .valueOf(member.agent.options![key], value, `option ${quote(key)}`, spot.at(key));
        members[index] = { ...member, options: { ...member.options, [key]: checked } };
      }
    }
    return members;
  }

  async #team(
    given: readonly (string | EntrantBlock)[],
    spot: Spot,
    spotOf: (index: number) => Spot,
    files?: string[],
  ): Promise<Squad> {
    const squads: Squad[] = [];
    const members: Member[] = [];
    for (const [index, item] of given.entries()) {
      const squad = typeof item === "string"
        ? await this.#named(item, spotOf(index), files)
        : await this.squadOf(item, spotOf(index));
      squads.push(squad);
      if (members.push(...squad.members) > MAX_TEAM_SIZE) {
        throw spot.error(`the team has more members than the limit of ${MAX_TEAM_SIZE}`);
      }
    }
    if (squads.length === 1) return squads[0];
    if (this.list && !this.list.side.teams) {
      throw spot.error(`${quote(this.list.name)} takes one agent, not a team`);
    }
    return { name: squads.map(({ name }) => name).join("+"), members };
  }

  async #named(word: string, spot: Spot, files?: string[]): Promise<Squad> {
    const { agents, teams = [] } = this.venue.kit;
    const agent = agents.find(({ name }) => name === word);
    if (agent) return this.#alone({ kind: "builtIn", name: word }, agent, spot);
    const team = teams.find(({ name }) => name === word);
    if (team) {
      this.#checkSide(team, spot);
      const { members } = await this.#team(team.members, spot, () => spot);
      return { name: word, members, byNumber: team.byNumber };
    }
    if (word.includes("+") && !isFile(resolve(spot.folder, word))) {
      return await this.#team(word.split("+").map((part) => part.trim()), spot, () => spot, files);
    }
    if (isModulePath(word)) {
      const reference = await this.venue.locatePlugin(word, spot, files);
      return this.#alone(reference, await (await this.venue.sandbox()).agent(reference), spot);
    }
    if (DATA.test(word)) return await this.#scriptOrSaved(word, spot);
    if (isPath(word, spot)) {
      throw spot.error(
        `${quote(word)} is neither a plug-in (.ts, .js) nor a script (.yaml, .json)`,
        "Enter a program as { name: bot, command: [python3, bot.py], files: [bot.py] }.",
      );
    }
    const names = [...agents, ...teams].filter((each) => this.#plays(each)).map(({ name }) => name);
    const withEnding = [".ts", ".js", ".yaml", ".yml", ".json"].map((ending) => word + ending);
    const meant = withEnding.find((file) => isFile(resolve(spot.folder, file))) ??
      nearest(word, names);
    throw spot.error(
      `unknown agent ${quote(word)}${this.list ? ` for side ${quote(this.list.name)}` : ""}`,
      `${meant ? `Did you mean ${quote(meant)}? ` : ""}"skirmish list agents" shows them all.`,
    );
  }

  async #scriptOrSaved(written: string, spot: Spot): Promise<Squad> {
    const { venue } = this;
    const source = venue.files.read(written, spot);
    const path = resolve(spot.folder, written);
    const document = readDocument(source);
    const inside = new Spot(document, dirname(path));
    if (isMapping(document.value) && (document.value.agent || document.value.team)) {
      if (this.#opened.has(path)) throw spot.error(`${quote(written)} is entered within itself`);
      this.#opened.add(path);
      const saved = checkShape(entrantSchema.strict(), document);
      const squad = await this.squadOf({ name: stemOf(path), ...saved }, inside);
      this.#opened.delete(path);
      return squad;
    }
    if (!venue.kit.dialect) {
      throw spot.error(`${quote(written)} is taken for a script, and this arena has none`);
    }
    const { readScript } = await import("../../agents/scripted/read.ts");
    let verbs: PluginReference | undefined;
    const { script, agent } = await readScript(source, venue.kit, {
      verbsOf: async (module) => {
        verbs = await venue.locatePlugin(module, inside.at("verbs"));
        return await (await venue.sandbox()).verbs(verbs);
      },
    });
    return this.#alone({ kind: "script", script: script as unknown as Json, verbs }, agent, spot);
  }

  async #command(given: EntrantBlock, files: string[], spot: Spot): Promise<Squad> {
    const command = given.command!.map(String);
    if (!this.venue.grants.exec) {
      throw spot.at("command").error(
        `this experiment runs the command ${quote(command.join(" "))}, which has no sandbox`,
        "If you trust it, add --allow-exec.",
      );
    }
    const name = given.name ?? stemOf(command.at(-1)!);
    const directory = this.venue.files.locate(given.directory ?? ".", spot.at("directory"));
    const { locateCommand } = await import("../plugins/locate.ts");
    const { place } = spot.at("command");
    const reference = await locateCommand({ name, command, directory, files, place });
    return this.#alone(reference, { name } as AnyAgent, spot);
  }

  #alone(reference: AgentReference, agent: AnyAgent, spot: Spot): Squad {
    const { name } = this.venue.kit.arena;
    if (agent.arena !== undefined && agent.arena !== name) {
      throw spot.error(
        `${quote(agent.name)} plays the arena ${quote(agent.arena)}, not ${quote(name)}`,
        'An experiment names its arena under "arena", and a command with --arena.',
      );
    }
    this.#checkSide(agent, spot);
    return { name: agent.name, members: [{ reference, agent, spot, options: {} }] };
  }

  #plays({ side }: { side?: string }): boolean {
    return side === undefined || this.list === undefined || side === this.list.name;
  }

  #checkSide(player: { name: string; side?: string }, spot: Spot): void {
    if (this.#plays(player)) return;
    throw spot.error(
      `${quote(player.name)} plays for ${quote(player.side)}, not for ${quote(this.list!.name)}`,
    );
  }
}
