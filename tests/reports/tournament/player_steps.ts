import assert from "node:assert/strict";
import { capsFor } from "../../../tournaments/tracks/track.ts";

/** What a replay's readouts show, by name. */
export function readoutsOf(screen) {
  return screen.locator(".readouts div").evaluateAll((all) =>
    Object.fromEntries(
      all.map((
        { children: [name, value] },
      ) => [name.textContent, Number(value.textContent.replaceAll(",", ""))]),
    )
  );
}

/** The steps of the report's test that drive the replay viewer. */
export async function playerSteps(step, page, folder) {
  const replays = page.locator("#replays");
  const player = page.getByRole("group", { name: "Replay player" });
  const select = (label, choice) => replays.getByLabel(label, { exact: true }).selectOption(choice);
  const press = (name) => player.getByRole("button", { name, exact: true }).click();
  const time = async () => Number(await player.getByLabel("Time").inputValue());
  const picture = () => player.locator("canvas").first().evaluate((canvas) => canvas.toDataURL());
  const exported = await folder.skirmish(["export", "--format", "jsonl"]);
  const stored = exported.stdout.trim().split("\n").map((line) => JSON.parse(line));

  await step("ends each replay on its round's stored result", async () => {
    await select("Hero", { label: "novice" });
    await select("Level", { label: "5" });
    const rounds = stored.filter(({ hero, monsters, level }) =>
      hero === "novice" && monsters === "tracer+ambush" && level === 5
    );
    const times = rounds.slice(0, capsFor(Array(18).fill({})).drawn).map(({ time }) => time);
    const choices = await replays.getByLabel("Round", { exact: true }).locator("option")
      .allTextContents();
    assert.match(choices.join(), /typical/);
    for (
      const [role, length] of [["shortest", Math.min(...times)], ["longest", Math.max(...times)]]
    ) {
      assert.equal(
        parseInt(choices.find((choice) => choice.includes(role))),
        times.indexOf(length),
      );
    }
    for (const label of choices) {
      await select("Round", { label });
      await player.press("End");
      const { score, gems, deaths, time } = rounds[parseInt(label)];
      const { lives: _, ...shown } = await readoutsOf(player);
      assert.deepEqual(shown, { score, gems, deaths, time: Number(time.toFixed(2)) });
    }
  });

  await step("plays, pauses, steps, scrubs and jumps, by button and by key", async () => {
    const start = await picture();
    await select("Speed", "8");
    await press("Play");
    await page.waitForFunction(() => document.querySelector("[aria-label=Time]").value > 2);
    await press("Pause");
    const paused = await time();
    await page.waitForURL(/time=/);
    assert.equal(await time(), paused);
    assert.notEqual(await picture(), start);

    await player.getByLabel("Time").fill("3");
    for (
      const [act, expected] of [
        [() => press("Step forward"), 3.1],
        [() => player.press("ArrowRight"), 3.2],
        [() => press("Step back"), 3.1],
        [() => player.press("ArrowLeft"), 3],
        [() => player.press("Home"), 0],
      ]
    ) {
      await act();
      assert.equal(await time(), expected);
    }
    assert.equal(await picture(), start);

    const event = player.locator(".events button").first();
    await press("Next event");
    assert.equal(await event.getAttribute("aria-current"), "true");
    const eventTime = await time();
    await press("Previous event");
    assert.equal(await time(), 0);
    await event.click();
    assert.equal(await time(), eventTime);

    await player.press("-");
    assert.equal(await player.getByLabel("Speed").inputValue(), "4");
    await player.press("Home");
    await player.press(" ");
    await player.getByRole("button", { name: "Pause" }).waitFor();
    await player.press(" ");
    await player.getByRole("button", { name: "Play" }).waitFor();
  });

  await step("shows aims and a script's action, and two entrants on the same round", async () => {
    await select("Hero", { label: "novice" });
    await select("Beside it", { label: "monsters tracer+scripted" });
    await player.locator(".pair").waitFor();
    assert.deepEqual(await player.locator("h3").allTextContents(), [
      "novice vs tracer+ambush, level 3",
      "novice vs tracer+scripted, level 3",
    ]);
    await player.getByLabel("Time").fill("7");
    const seats = await player.locator(".seats li").allTextContents();
    assert.ok(seats.some((seat) => /ambush\s*aims at -?\d/.test(seat)), seats.join());
    assert.ok(seats.some((seat) => /scripted\s*(move|follow|look)/.test(seat)), seats.join());
    const aimed = await picture();
    await player.getByLabel("Aims").uncheck();
    assert.notEqual(await picture(), aimed);

    await player.press("End");
    const round = Number(await replays.getByLabel("Round", { exact: true }).inputValue());
    const { score } = stored.find((row) =>
      row.hero === "novice" && row.monsters === "tracer+scripted" && row.level === 3 &&
      row.round === round
    );
    assert.equal((await readoutsOf(player.locator(".screen").last())).score, score);
  });
}
