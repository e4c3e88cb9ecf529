import { z } from "zod";
import { InputError, type Place } from "../../errors.ts";
import { type Document, type Path, readDocument } from "../../files/document.ts";
import { isSpreadsheet } from "../../files/format.ts";
import { quote, suggest } from "../../files/nearest.ts";
import { checkShape } from "../../files/schema.ts";
import { checkSource } from "../../files/source.ts";
import type { Source } from "../../settings.ts";
import { byName, LEAST, overStarter } from "../catalog.ts";
import {
  type AbilityData,
  type CardData,
  type CardList,
  keyOf,
  LIMITS,
  TRIGGERS,
} from "../data.ts";
import { EFFECTS } from "../effects.ts";
import { STARTER_LIST } from "../starter.ts";
import { TARGETS } from "../targets.ts";
import { faultOf } from "./ability_faults.ts";
import { readCardSheet } from "./card_sheet.ts";
import { nameSchema } from "./name.ts";

/** One of a table's keys, in any letter case and with any spacing: `Turn start` is `turnStart`. */
function wordOf<Word extends string>(table: Readonly<Record<Word, unknown>>): z.ZodType<Word> {
  const words = Object.keys(table) as [Word, ...Word[]];
  const fold = (word: unknown): string => String(word).toLowerCase().replace(/[\s_-]/g, "");
  return z.preprocess(
    (given) =>
      typeof given === "string" ? words.find((word) => fold(word) === fold(given)) ?? given : given,
    z.enum(words),
  );
}

const statSchema = (least: number): z.ZodInt => z.int().min(least).max(LIMITS.number);
const namesSchema = z.union([z.string(), z.array(nameSchema).max(LIMITS.linked)]).nullish();
const notesSchema = z.unknown().optional();

/** The shape of a card list in YAML or JSON. */
export const cardListSchema = z.strictObject({
  abilities: z.array(z.strictObject({
    name: nameSchema,
    trigger: wordOf(TRIGGERS),
    target: wordOf(TARGETS),
    effect: wordOf(EFFECTS),
    amount: statSchema(1).optional(),
    chance: z.number().min(0).max(1).optional(),
    notes: notesSchema,
  })).max(LIMITS.abilities).nullish(),
  cards: z.array(z.strictObject({
    name: nameSchema,
    cost: statSchema(LEAST.cost),
    attack: statSchema(LEAST.attack),
    health: statSchema(LEAST.health),
    abilities: namesSchema,
    linked: namesSchema,
    notes: notesSchema,
  })).max(LIMITS.cards).nullish(),
});

/** Reads cards and abilities from YAML, JSON or a spreadsheet, and checks every name in them. */
export function readCardList(source: Source): CardList {
  checkSource(source);
  const document = isSpreadsheet(source, "cost") ? readCardSheet(source) : readDocument(source);
  const given = checkShape(cardListSchema, document);
  const abilities = (given.abilities ?? []).map(({ notes: _, ...ability }, index) => {
    const fault = faultOf(ability);
    if (!fault) return ability;
    throw new InputError(fault.problem, {
      place: document.placeOf(["abilities", index, fault.key]),
    });
  });
  refuseTwins(abilities, "abilities", document);

  const abilityNamed = byName([...STARTER_LIST.abilities, ...abilities]);
  const cardNamed = byName<{ name: string }>([...STARTER_LIST.cards, ...given.cards ?? []]);
  const cards = (given.cards ?? []).map(({ name, cost, attack, health, ...lists }, index) => {
    const placeOf = (...path: Path): Place => document.placeOf(["cards", index, ...path]);
    const abilities = lookUpNames(
      lists.abilities,
      abilityNamed,
      "ability",
      (at) => placeOf("abilities", at),
    );
    const linked = lookUpNames(lists.linked, cardNamed, "card", (at) => placeOf("linked", at));
    if (abilities.length > LIMITS.abilitiesOfCard) {
      throw new InputError(`a card can have ${LIMITS.abilitiesOfCard} abilities at most`, {
        place: placeOf("abilities"),
      });
    }
    return { name, cost, attack, health, abilities, linked };
  });
  refuseTwins(cards, "cards", document);
  if (cards.length + abilities.length === 0) {
    throw new InputError("the file has no cards and no abilities", {
      place: { file: source.name },
    });
  }
  const list = { abilities: [...byName(abilities).values()], cards: [...byName(cards).values()] };
  refuseEmptySummons(overStarter(list), cards, document);
  return list;
}

/** A name may come twice only with the same meaning, as an ability does on each of its rows. */
function refuseTwins(
  items: readonly (AbilityData | CardData)[],
  list: string,
  document: Document,
): void {
  const firstOf = new Map<string, number>();
  const meaningOf = (index: number): string =>
    JSON.stringify({ amount: 1, chance: 1, ...items[index], name: "" });
  items.forEach(({ name }, index) => {
    const first = firstOf.get(keyOf(name));
    if (first === undefined) firstOf.set(keyOf(name), index);
    else if (meaningOf(first) !== meaningOf(index)) {
      const { line } = document.placeOf([list, first, "name"]);
      throw new InputError(`${quote(name)} is already defined, differently, on line ${line}`, {
        place: document.placeOf([list, index, "name"]),
      });
    }
  });
}

/** The proper spelling of each name in a list, or in a text that has `;`, `+` or `,` between them. */
function lookUpNames(
  given: string | readonly string[] | null | undefined,
  known: ReadonlyMap<string, { readonly name: string }>,
  kind: string,
  placeOf: (index: number) => Place,
): string[] {
  // A name may itself hold a separator, so a part is split further only if it is not a name.
  const splitOn = (separator: RegExp) => (part: string): string[] =>
    known.has(keyOf(part))
      ? [part]
      : part.split(separator).map((name) => name.trim()).filter(Boolean);
  const names = typeof given === "string"
    ? splitOn(/[;|\n]/)(given).flatMap(splitOn(/[,+]/))
    : given ?? [];
  if (names.length > LIMITS.linked) {
    throw new InputError(`the list passes the limit of ${LIMITS.linked} names`, {
      place: placeOf(0),
    });
  }
  return names.map((name, index) => {
    const item = known.get(keyOf(name));
    if (item) return item.name;
    const hint = suggest(name, [...known.values()].map((item) => item.name));
    throw new InputError(`unknown ${kind} ${quote(name)}`, { place: placeOf(index), hint });
  });
}

/** A changed ability can make a starter card summon too, so the whole catalog is looked at. */
function refuseEmptySummons(catalog: CardList, own: readonly CardData[], document: Document): void {
  const abilityNamed = byName(catalog.abilities);
  for (const card of catalog.cards) {
    const summoner = card.abilities?.find((name) =>
      abilityNamed.get(keyOf(name))!.effect === "summon"
    );
    if (summoner === undefined || card.linked?.length) continue;
    throw new InputError(
      `${quote(card.name)} has ${quote(summoner)}, which summons, but no linked cards`,
      {
        place: document.placeOf(
          own.includes(card) ? ["cards", own.indexOf(card), "abilities"] : ["abilities"],
        ),
        hint: 'Name the cards that it summons under "linked".',
      },
    );
  }
}
