// The card on which a draft is written, as text or, if its kind has one, in a table.
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/pixels";
import type { Draft } from "./draft";
import { sentence } from "./findings";
import { spotlight } from "./spotlight";
import { Tabs } from "./tabs";
import { goToLine, lightLines, markFindings } from "./text-editor";

interface WritingProps {
    draft: Draft;
    /** Null while the text is too broken for its table. */
    table?: ComponentChildren;
    /** Where in the text the spotlight falls. */
    litPlaces: (text: string) => number[];
}

export function Writing({ draft, table, litPlaces }: WritingProps) {
    const form = useSignal<"table" | "text">(table ? "table" : "text");
    void draft.text.value; // Undo and Redo follow each change.
    const { editor } = draft;
    const onKey = (event: KeyboardEvent) => {
        const key = event.key.toLowerCase();
        if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key))
            return;
        event.preventDefault();
        (key === "z" && !event.shiftKey ? undo : redo)(editor);
    };
    return (
        <section class="card writing" aria-label="Write" onKeyDown={onKey}>
            <header>
                {table !== undefined && (
                    <Tabs
                        label="How to write"
                        chosen={form}
                        tabs={[
                            ["table", "Table"],
                            ["text", draft.kind.textLabel],
                        ]}
                    />
                )}
                <Verdict draft={draft} />
                <button class="small" aria-disabled={!undoDepth(editor.state)} onClick={() => undo(editor)}>
                    <Icon name="undo" /> Undo
                </button>
                <button
                    class="small"
                    aria-label="Redo"
                    title="Redo"
                    aria-disabled={!redoDepth(editor.state)}
                    onClick={() => redo(editor)}
                >
                    <Icon name="redo" />
                </button>
            </header>
            {form.value === "text" && <Text draft={draft} litPlaces={litPlaces} />}
            {form.value === "table" && table}
            {form.value === "table" && !table && (
                <div class="sheet">
                    <p class="finding error">The table cannot show this character until its TOML is mended.</p>
                    <button class="yellow" onClick={() => (form.value = "text")}>
                        Show me where
                    </button>
                </div>
            )}
        </section>
    );
}

function Verdict({ draft }: { draft: Draft }) {
    const findings = draft.verdict.value?.findings;
    const errors = findings?.filter(({ severity }) => severity === "error").length;
    const showFirst = ({ currentTarget }: { currentTarget: Element }) => {
        const card = currentTarget.closest(".writing");
        const first = card?.querySelector(errors ? ".finding.error, .finding.blank" : ".finding");
        first?.scrollIntoView({ block: "center" });
        first?.closest("li")?.querySelector("textarea")?.focus();
    };
    return (
        <span class="verdict" role="status">
            {findings?.length === 0 && <span class="good">✓ No mistakes</span>}
            {Boolean(findings?.length) && (
                <button class={errors ? "small red" : "small yellow"} onClick={showFirst}>
                    {errors ? `${errors} to mend` : `${findings?.length} to look at`}
                </button>
            )}
        </span>
    );
}

function Text({ draft, litPlaces }: WritingProps) {
    const holder = useRef<HTMLDivElement>(null);
    const { editor } = draft;
    useLayoutEffect(() => {
        holder.current?.replaceChildren(editor.dom);
        markFindings(editor, draft.verdict.peek()?.findings ?? []);
    }, [editor]);
    useEffect(() => lightLines(editor, litPlaces(draft.text.peek())), [spotlight.value]);
    return (
        <>
            <div class="toml" ref={holder} />
            <div class="findings listed">
                {draft.verdict.value?.findings.map((finding, index) => (
                    <button
                        key={index}
                        class={`finding ${finding.severity}`}
                        onClick={() => goToLine(editor, finding.line ?? 1)}
                    >
                        {finding.line && `Line ${finding.line}: `}
                        {sentence(finding)}
                    </button>
                ))}
            </div>
        </>
    );
}
