/// <reference lib="dom" />
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => <option key={option} value={option}>{text}</option>)}
      </select>
    </div>
  );
}

/** Hands the reader a file, named after `title`. */
export function download(title: string, extension: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `${slugOf(title)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A title as part of a file's name or of a link. */
export function slugOf(title: string): string {
  return title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 80) ?? "skirmish";
}

interface SnippetProps {
  readonly title: string;
  readonly text: string;
  /** If given, the text can be saved as a file of this type. */
  readonly extension?: string;
  /** True for sentences, as opposed to code. */
  readonly prose?: boolean;
}

/** Text to take away. */
export function Snippet({ title, text, extension, prose }: SnippetProps): VNode {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused; select the text instead");
    }
    setTimeout(() => setOutcome(""), 2500);
  };
  return (
    <div class="snippet" role="group" aria-label={title}>
      <div class="heading">
        <h3>{title}</h3>
        <div class="tools">
          <span role="status">{outcome}</span>
          <button type="button" onClick={copy}>Copy</button>
          {extension && (
            <button type="button" onClick={() => download(title, extension, text)}>Save</button>
          )}
        </div>
      </div>
      {prose ? <p>{text}</p> : <pre tabIndex={0}>{text}</pre>}
    </div>
  );
}
