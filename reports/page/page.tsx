import type { ComponentChildren, VNode } from "preact";
import { useView } from "./view.ts";

/** One part of a page. */
export interface Section {
  readonly id: string;
  readonly title: string;
  readonly content: ComponentChildren;
}

interface PageProps {
  /** What kind of page it is, such as "Tournament report". */
  readonly kind: string;
  readonly title: string;
  /** A few short facts, shown in a line under the title. */
  readonly facts: readonly string[];
  /** Those that are false or undefined are left out. */
  readonly sections: readonly (Section | false | undefined)[];
}

/** The frame of every page: a bar of links, the title, and the sections. */
export function Page({ kind, title, facts, sections }: PageProps): VNode {
  const view = useView();
  const shown = sections.filter((section) => !!section);
  const other = view.theme.name === "dark" ? "light" : "dark";
  const goTo = (section: string) => (event: Event): void => {
    event.preventDefault();
    view.set({ section });
  };
  return (
    <>
      <nav aria-label="Sections">
        <div class="links">
          {shown.map(({ id, title }) => (
            <a key={id} href={`#section=${id}`} onClick={goTo(id)}>{title}</a>
          ))}
        </div>
        <button type="button" onClick={() => view.set({ theme: other })}>
          {other === "dark" ? "Dark" : "Light"} theme
        </button>
      </nav>
      <main>
        <header>
          <p class="kind">Skirmish · {kind}</p>
          <h1>{title}</h1>
          <ul class="facts">{facts.map((fact) => <li key={fact}>{fact}</li>)}</ul>
        </header>
        {shown.map(({ id, title, content }) => (
          <section key={id} id={id} aria-labelledby={`${id}-title`}>
            <h2 id={`${id}-title`}>{title}</h2>
            {content}
          </section>
        ))}
      </main>
    </>
  );
}

interface FindingsProps {
  /** The most important first. */
  readonly findings: readonly string[];
  /** What a reader has to know before trusting them. */
  readonly cautions?: readonly ComponentChildren[];
}

export function Findings({ findings, cautions = [] }: FindingsProps): VNode {
  return (
    <>
      <ul class="findings">{findings.map((text) => <li key={text}>{text}</li>)}</ul>
      {cautions.length > 0 && (
        <div class="cautions">
          <h3>Read with care</h3>
          <ul>{cautions.map((caution, index) => <li key={index}>{caution}</li>)}</ul>
        </div>
      )}
    </>
  );
}
