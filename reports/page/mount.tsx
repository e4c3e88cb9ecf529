/// <reference lib="dom" />
import { type ComponentType, render } from "preact";
import { DARK, FONT, LIGHT } from "./theme.ts";
import { type View, ViewContext } from "./view.ts";

/** Shows `Root` with the data that `renderPage` put in the page, and again when the view changes. */
export function mount<Data>(Root: ComponentType<{ data: Data }>): void {
  const data: Data = JSON.parse(document.getElementById("data")!.textContent!);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  let printing = false;

  function draw(): void {
    const choices = new URLSearchParams(location.hash.slice(1));
    const wanted = choices.get("theme") ?? (prefersDark.matches ? "dark" : "light");
    const theme = wanted === "dark" && !printing ? DARK : LIGHT;
    style.colorScheme = theme.name;
    style.fontFamily = FONT;
    for (const [name, colour] of Object.entries(theme.colours)) {
      style.setProperty(`--${name}`, colour);
    }
    const view: View = { theme, get: (key) => choices.get(key) ?? undefined, set };
    render(
      <ViewContext.Provider value={view}>
        <Root data={data} />
      </ViewContext.Provider>,
      document.getElementById("page")!,
    );
  }

  function set(changes: Parameters<View["set"]>[0]): void {
    const choices = new URLSearchParams(location.hash.slice(1));
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) choices.delete(key);
      else choices.set(key, String(value));
    }
    // Only a jump to another section is a step for the Back button.
    history[changes.section ? "pushState" : "replaceState"](null, "", `#${choices}`);
    draw();
    if (changes.section) scrollToSection();
  }

  function scrollToSection(): void {
    const section = new URLSearchParams(location.hash.slice(1)).get("section");
    if (section) document.getElementById(section)?.scrollIntoView();
  }

  const drawAndScroll = (): void => {
    draw();
    scrollToSection();
  };
  prefersDark.addEventListener("change", draw);
  addEventListener("hashchange", drawAndScroll);
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      printing = event === "beforeprint";
      draw();
    });
  }
  drawAndScroll();
}
