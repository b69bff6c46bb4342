// The text editor. Its document is the draft, so the table's changes share its undo history.
import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Kind } from "./kinds";
import type { Finding } from "./python/protocol";

const colours = HighlightStyle.define([
    { tag: tags.comment, color: "#9fa6d9" },
    { tag: tags.string, color: "var(--green)" },
    { tag: tags.propertyName, color: "var(--yellow)" },
    { tag: [tags.atom, tags.number], color: "var(--magenta)" },
]);

const lightUp = StateEffect.define<number[]>();
const litLines = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(lit, { effects, changes, state }) {
        const places = effects.find((effect) => effect.is(lightUp))?.value;
        const line = (at: number) => Decoration.line({ class: "lit" }).range(state.doc.lineAt(at).from);
        return places ? Decoration.set(places.map(line), true) : lit.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror would scroll the page too, which on a phone takes the chat out of view at each reply. */
const centreWithinEditor = EditorView.scrollHandler.of(({ scrollDOM }, _, { y }) => {
    const lit = [...scrollDOM.querySelectorAll(".lit")].at(-1);
    if (y !== "center" || !lit) return false;
    const down = lit.getBoundingClientRect().top - scrollDOM.getBoundingClientRect().top;
    scrollDOM.scrollTop += down - scrollDOM.clientHeight / 4;
    return true;
});

const UNDO = { history: historyField };

export const historyOf = (editor: EditorView): unknown => editor.state.toJSON(UNDO);

/** `past` is from `historyOf`. It is used only if it led to this very text. */
export function makeEditor(text: string, kind: Kind, past: unknown, onChange: (text: string) => void): EditorView {
    const extensions = [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        litLines,
        centreWithinEditor,
        kind.language,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ "aria-label": `The ${kind.name} as ${kind.textLabel}` }),
        EditorView.updateListener.of(({ docChanged, state }) => {
            if (docChanged) onChange(state.doc.toString());
        }),
    ];
    const state =
        (past as { doc?: string } | null)?.doc === text
            ? EditorState.fromJSON(past, { extensions }, UNDO)
            : EditorState.create({ doc: text, extensions });
    return new EditorView({ state });
}

export function markFindings(editor: EditorView, findings: Finding[]): void {
    const { doc } = editor.state;
    const diagnostics = findings.flatMap(({ line, severity, message }) => {
        if (!line) return [];
        const { from, to, text } = doc.line(Math.min(line, doc.lines));
        return [{ from: from + Math.max(0, text.search(/\S/)), to, severity, message }];
    });
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
}

/** It does not scroll while the person is writing in it. */
export function lightLines(editor: EditorView, places: number[]): void {
    const scrolls = editor.hasFocus ? [] : places.slice(-1).map((at) => EditorView.scrollIntoView(at, { y: "center" }));
    editor.dispatch({ effects: [lightUp.of(places), ...scrolls] });
}

export function goToLine(editor: EditorView, line: number): void {
    const { doc } = editor.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
    editor.focus();
}
