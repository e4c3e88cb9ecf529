import { z } from "zod";
import { InputError, type Place } from "../../errors.ts";
import { type Document, isMapping, readDocument } from "../../files/document.ts";
import { isSpreadsheet } from "../../files/format.ts";
import { checkShape } from "../../files/schema.ts";
import { checkSource } from "../../files/source.ts";
import { numberIn, readTable } from "../../files/spreadsheet.ts";
import type { Json } from "../../json.ts";
import type { Source } from "../../settings.ts";
import { type DeckData, LIMITS } from "../data.ts";
import { nameSchema, withoutTotals } from "./name.ts";

/** A card and its count as they were written, not yet checked. */
interface Line {
  readonly card: Json | undefined;
  readonly count: Json | undefined;
  readonly cardAt: Place;
  readonly countAt: Place;
}

const lineSchema = z.object({ card: nameSchema, count: z.int().min(0).max(LIMITS.deckSize) });

/** Reads a deck: a mapping of names to counts, a list of names, or a spreadsheet. */
export function readDeck(source: Source): DeckData {
  checkSource(source);
  const lines = isSpreadsheet(source, "count")
    ? linesOfSheet(source)
    : linesOf(readDocument(source));
  let size = 0;
  const cards = lines.flatMap(({ card, count, cardAt, countAt }) => {
    const placeOf = ([key]: readonly PropertyKey[]): Place => key === "count" ? countAt : cardAt;
    const line = checkShape(lineSchema, { value: { card, count }, placeOf, placeOfKey: placeOf });
    if ((size += line.count) > LIMITS.deckSize) {
      throw new InputError(`the deck passes the limit of ${LIMITS.deckSize} cards`, {
        place: countAt,
      });
    }
    return line.count === 0
      ? []
      : [{ name: line.card, count: line.count, line: cardAt.line, column: cardAt.column }];
  });
  if (size === 0) throw new InputError("the deck has no cards", { place: { file: source.name } });
  return { file: source.name, cards };
}

function linesOf(document: Document): Line[] {
  const { value } = document;
  if (isMapping(value)) {
    return Object.entries(value).map(([card, count]) => ({
      card,
      count,
      cardAt: document.placeOfKey([card]),
      countAt: document.placeOf([card]),
    }));
  }
  if (!Array.isArray(value)) {
    throw new InputError('a deck is a mapping of cards to counts, such as "Ember Imp: 2"', {
      place: document.placeOf([]),
    });
  }
  return value.map((card, index) => {
    const place = document.placeOf([index]);
    return { card, count: 1, cardAt: place, countAt: place };
  });
}

/** Other columns are passed over, so that a card list with a `count` column is a deck too. */
function linesOfSheet(source: Source): Line[] {
  const rows = readTable(source, {
    required: ["count"],
    optional: ["card", "name"],
    others: "keep",
  });
  return withoutTotals(rows).map(({ fields, place }) => {
    const card = fields.get("card") ?? fields.get("name");
    const count = fields.get("count");
    return {
      card: card?.text,
      count: count && numberIn(count),
      cardAt: card?.place ?? place,
      countAt: count?.place ?? place,
    };
  });
}
