// Colours a story, and indents the line after one that wants steps under it.
import {
    HighlightStyle,
    indentService,
    StreamLanguage,
    type StringStream,
    syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { site } from "../../shared/site";

const SPOKEN = ["say", "or", "then", "offer"];
const HEARD = ["when", "about", "words"];
const HEADINGS = ["story", "room", "topic", "thing", "scenery", "example"];
const OPENS_STEPS = /^\s*(start|room|topic|thing|scenery|when|otherwise|example|if|else|for)\b/i;
const JOINING_WORD = /^(and|or|not|is|in|to|as|if|carrying|random|each|thing)\b/i;
const STEP = 2;
// The findings appear below the editor, and must not cover the line that is being typed.
const ROOM_FOR_FINDINGS = 60;

interface Reading {
    firstWord: string;
    /** How far in the `example` line is, while its own lines are being read. */
    example: number | null;
}

function startOfLine(stream: StringStream, state: Reading): string | null {
    if (stream.match(/^#.*/)) return "comment";
    if (state.example !== null && stream.indentation() > state.example)
        return stream.match(/^>.*/) ? "propertyName" : (stream.skipToEnd(), "string");
    stream.eatWhile(/\S/);
    state.firstWord = stream.current().toLowerCase();
    state.example = state.firstWord === "example" ? stream.indentation() : null;
    return Object.hasOwn(site.story.firstWords, state.firstWord) ? "keyword" : null;
}

function token(stream: StringStream, state: Reading): string | null {
    if (stream.sol()) state.firstWord = "";
    if (stream.eatSpace()) return null;
    const { firstWord } = state;
    if (!firstWord) return startOfLine(stream, state);
    if (HEADINGS.includes(firstWord)) return (stream.skipToEnd(), "heading");
    if (stream.match(/^\{[^{}]*\}/)) return "atom";
    if (SPOKEN.includes(firstWord)) return (stream.match(/^(\{\{|.)[^{]*/) || stream.next(), "string");
    if (HEARD.includes(firstWord)) return stream.match(/^[^{*&,]+/) ? "propertyName" : (stream.next(), null);
    if (!Object.hasOwn(site.story.firstWords, firstWord)) return (stream.skipToEnd(), null);
    if (stream.match(JOINING_WORD)) return "keyword";
    return stream.match(/^[\w'-]+/) ? "atom" : (stream.next(), null);
}

/** How far in a line is says what it belongs to, so the rest of a long one goes further in still. */
const hanging = new MatchDecorator({
    regexp: /^ *\S/g,
    decorate(add, from, _, [start]) {
        const depth = `${start.length + 1}ch`;
        const style = `padding-left: calc(6px + ${depth}); text-indent: -${depth}`;
        add(from, from, Decoration.line({ attributes: { style } }));
    },
});
const hangingLines = ViewPlugin.define(
    (view) => ({
        lines: hanging.createDeco(view),
        update(update: ViewUpdate) {
            if (update.docChanged || update.viewportChanged) this.lines = hanging.createDeco(update.view);
        },
    }),
    { decorations: ({ lines }) => lines },
);

export const language = [
    hangingLines,
    EditorState.transactionExtender.of(({ scrollIntoView, newSelection }) =>
        scrollIntoView
            ? { effects: EditorView.scrollIntoView(newSelection.main.head, { yMargin: ROOM_FOR_FINDINGS }) }
            : null,
    ),
    StreamLanguage.define<Reading>({
        startState: () => ({ firstWord: "", example: null }),
        token,
        languageData: { commentTokens: { line: "#" } },
    }),
    syntaxHighlighting(
        HighlightStyle.define([
            { tag: tags.keyword, color: "var(--cyan)" },
            { tag: tags.atom, color: "var(--magenta)" },
            { tag: tags.heading, color: "var(--orange)", fontWeight: "bold" },
        ]),
    ),
    indentService.of((context, at) => {
        const { text } = context.lineAt(at, -1);
        return text.trim() ? context.lineIndent(at, -1) + (OPENS_STEPS.test(text) ? STEP : 0) : 0;
    }),
];
