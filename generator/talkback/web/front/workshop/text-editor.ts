// The TOML editor. Its document is the draft, so the table's changes share its undo history.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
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

export function makeEditor(text: string, onChange: (text: string) => void): EditorView {
    return new EditorView({
        doc: text,
        extensions: [
            lineNumbers(),
            lintGutter(),
            history(),
            drawSelection(),
            litLines,
            keymap.of([...defaultKeymap, ...historyKeymap]),
            StreamLanguage.define(toml),
            syntaxHighlighting(colours),
            EditorView.lineWrapping,
            EditorView.darkTheme.of(true),
            EditorView.contentAttributes.of({ "aria-label": "The character as TOML" }),
            EditorView.updateListener.of(({ docChanged, state }) => {
                if (docChanged) onChange(state.doc.toString());
            }),
        ],
    });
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

export function lightLines(editor: EditorView, places: number[]): void {
    const scrolls = places.slice(-1).map((at) => EditorView.scrollIntoView(at));
    editor.dispatch({ effects: [lightUp.of(places), ...scrolls] });
}

export function goToLine(editor: EditorView, line: number): void {
    const { doc } = editor.state;
    editor.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    editor.focus();
}
