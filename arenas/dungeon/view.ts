import type { Game, View } from "../game.ts";
import type { JsonObject } from "../json.ts";
import type { Random } from "../random.ts";
import type { Actor } from "./actor.ts";
import { ActorView, tidy } from "./actor_view.ts";
import {
  type Direction,
  type DungeonAction,
  listOf,
  type Move,
  type MoveSet,
} from "./directions.ts";
import { ItemText } from "./item_text.ts";
import type { Loot } from "./loot.ts";
import type { Maze } from "./maze.ts";
import { TREASURE } from "./tiles.ts";
import type { World } from "./world.ts";

export type Item = "gem" | "sword" | "treasure";

type Imaginer = Pick<View<DungeonAction>, "imagine">;

/** One view for each seat. */
export function viewsOf(world: World, game: Imaginer): DungeonView[] {
  const actors = Array.from(world.actors, (actor) => new ActorView(actor, world));
  const monsters = Object.freeze(actors.slice(1));
  return Array.from(world.actors, (actor) => new DungeonView(actor, world, game, actors, monsters));
}

/** What a seat sees as it stands at a cell's centre: everything but the wake times. */
export class DungeonView implements View<DungeonAction> {
  declare readonly self: ActorView;
  declare readonly hero: ActorView;
  /** In number order. */
  declare readonly monsters: readonly ActorView[];

  readonly #actors: readonly ActorView[];
  readonly #actor: Actor;
  readonly #world: World;
  readonly #game: Imaginer;
  #itemText: ItemText | undefined;

  constructor(
    actor: Actor,
    world: World,
    game: Imaginer,
    actors: readonly ActorView[],
    monsters: readonly ActorView[],
  ) {
    this.#actor = actor;
    this.#world = world;
    this.#game = game;
    this.self = actors[actor.seat];
    this.hero = actors[0];
    this.monsters = monsters;
    this.#actors = actors;
    Object.freeze(this);
  }

  get legal(): readonly Move[] {
    return listOf(this.#actor.moves);
  }

  /** `legal` as a set. */
  get moves(): MoveSet {
    return this.#actor.moves;
  }

  /** The open directions other than back, or just back in a dead end. */
  get onward(): MoveSet {
    return this.#actor.last.onward;
  }

  /** The cell at which this seat chooses. */
  get x(): number {
    return this.#actor.last.x;
  }

  get y(): number {
    return this.#actor.last.y;
  }

  get cell(): number {
    return this.#actor.last.cell;
  }

  /** The direction in which it arrived. */
  get heading(): Direction {
    return this.#actor.last.heading;
  }

  /** The same object for as long as the map is the same. */
  get maze(): Maze {
    return this.#world.stage.maze;
  }

  /** Seconds of play in this round. */
  get time(): number {
    return this.#world.now;
  }

  get lives(): number {
    return this.#world.lives;
  }

  /** Lives lost in this round. When it rises, everyone is back at their start. */
  get deaths(): number {
    return this.#world.deaths;
  }

  /** Whether the hero holds a sword. */
  get armed(): boolean {
    return this.#world.loot.swords > 0;
  }

  get score(): number {
    return this.#loot().score;
  }

  get gemsLeft(): number {
    return this.#loot().gemsLeft;
  }

  get treasureShows(): boolean {
    const { loot, now, stage } = this.#world;
    return stage.maze.treasures.length > 0 && loot.treasureShows(now);
  }

  /** By seat: 0 is the hero. Quicker than `monsters`, which is frozen against accidents. */
  actor(seat: number): ActorView {
    return this.#actors[seat];
  }

  /** By cell number. */
  hasGem(cell: number): boolean {
    return this.#loot().hasGem(cell);
  }

  hasSword(cell: number): boolean {
    return this.#world.loot.hasSword(cell);
  }

  /** What lies on the cell nearest to a point. */
  itemAt(x: number, y: number): Item | undefined {
    const { maze, tiles } = this.#world.stage;
    if (maze.isWall(x, y)) return undefined;
    const cell = maze.cellAt(Math.round(x), Math.round(y));
    if (this.hasGem(cell)) return "gem";
    if (this.hasSword(cell)) return "sword";
    return tiles[cell] === TREASURE && this.treasureShows ? "treasure" : undefined;
  }

  imagine(random: Random, into?: Game<DungeonAction>): Game<DungeonAction> {
    return this.#game.imagine(random, into);
  }

  /** Items come as one string, a character to a cell, which is quick to write and to parse. */
  toJSON(): JsonObject {
    const { legal, x, y, heading, lives, score, armed, gemsLeft, treasureShows } = this;
    return {
      legal,
      x,
      y,
      heading,
      time: tidy(this.time),
      lives,
      score,
      armed,
      gemsLeft,
      treasureShows,
      hero: this.hero.toJSON(),
      monsters: this.monsters.map((monster) => monster.toJSON()),
      items: (this.#itemText ??= new ItemText()).of(this.#loot()),
    };
  }

  /** With the gems that the hero has passed on his run taken. */
  #loot(): Loot {
    const world = this.#world;
    world.gatherBy(world.now);
    return world.loot;
  }
}
