import { ByteReader } from "../../tournaments/tracks/bytes.ts";
import { bytesOf } from "../page/bytes.ts";
import { Film } from "./film.ts";

/** Unpacks `Replays.tracks`, in the page. */
export async function loadFilms(tracks: string): Promise<Film[]> {
  const inflated = new Blob([bytesOf(tracks)]).stream()
    .pipeThrough(new DecompressionStream("deflate-raw"));
  const blocks = new ByteReader(new Uint8Array(await new Response(inflated).arrayBuffer()));
  const films = [];
  while (!blocks.done) films.push(new Film(blocks.block()));
  return films;
}
