import { type Action, NOTHING } from "../../arenas/actions/action.ts";
import { Sequence } from "../../arenas/actions/composites.ts";
import type { View } from "../../arenas/game.ts";
import type { Note } from "../../arenas/recorder.ts";
import type { AgentContext, Player } from "../agent.ts";
import { Compiler } from "./compiler.ts";
import type { Script } from "./script.ts";
import type { AnyVerb, Puppet } from "./verb.ts";
import type { Vocabulary } from "./vocabulary.ts";

const NO_LIFE = -1;

/** Plays a script in one seat. */
export class ScriptPlayer implements Player {
  readonly #puppet: Puppet;
  readonly #labels: ReadonlyMap<Action, string>;
  /** `appear`, and then the list for ever. */
  readonly #life: Sequence;
  readonly #death: Action;
  #state: "alive" | "dying" | "dead" = "alive";
  #lifeSeen = NO_LIFE;
  #downsSeen = 0;
  /** The script's clock when the monster was struck down, and how far it now lags `upTime`. */
  #struckAt = 0;
  #lag = 0;

  constructor(script: Script, vocabulary: Vocabulary<AnyVerb>, context: AgentContext) {
    this.#puppet = vocabulary.dialect.createPuppet(context);
    const compiler = new Compiler(this.#puppet, vocabulary);
    const last = script.actions.length - 1;
    const { from = 0, to = last } = script.loop ?? { from: last };
    const opening = script.appear ? [script.appear] : [];
    this.#life = new Sequence(
      [...opening, ...script.actions.slice(0, to + 1)].map((written) => compiler.action(written)),
      { repeat: Infinity, restart: opening.length + from },
    );
    this.#death = script.death ? compiler.action(script.death) : NOTHING;
    this.#labels = compiler.labels;
  }

  reset(): void {
    this.#lifeSeen = NO_LIFE;
  }

  act(view: View): unknown {
    const puppet = this.#puppet;
    puppet.perceive(view);
    if (puppet.life !== this.#lifeSeen) this.#beginLife();
    puppet.time = puppet.upTime - this.#lag;
    if (puppet.downs !== this.#downsSeen) this.#fall();
    if (this.#state === "dying" && this.#death.update()) this.#rise();
    if (this.#state === "alive") this.#life.update();
    return puppet.answer(this.#running());
  }

  note(): Note | undefined {
    if (this.#state === "dead") return undefined;
    let doing: string | undefined;
    let aim: Note["aim"];
    const visit = (action: Action): void => {
      if (action.visitRunning) return action.visitRunning(visit);
      const label = this.#labels.get(action);
      doing = doing === undefined ? label : `${doing} + ${label}`;
      aim = action.aim?.() ?? aim;
    };
    visit(this.#running());
    return { doing, aim };
  }

  #running(): Action {
    return this.#state === "alive" ? this.#life : this.#death;
  }

  #beginLife(): void {
    this.#lifeSeen = this.#puppet.life;
    this.#downsSeen = this.#lag = 0;
    this.#state = "alive";
    this.#life.start();
  }

  #fall(): void {
    this.#downsSeen = this.#puppet.downs;
    if (this.#state === "alive") this.#struckAt = this.#puppet.time;
    this.#state = "dying";
    this.#death.start();
  }

  /** The list was paused during the `death` action, so its clock goes on from where it stood. */
  #rise(): void {
    const puppet = this.#puppet;
    this.#state = puppet.rise() ? "alive" : "dead";
    puppet.time = this.#struckAt;
    this.#lag = puppet.upTime - this.#struckAt;
  }
}
