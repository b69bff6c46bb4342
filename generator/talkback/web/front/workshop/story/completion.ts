// Offers the words and names that can come next. They are read from the text, which may be half written.
import {
    autocompletion,
    type Completion,
    type CompletionContext,
    type CompletionResult,
} from "@codemirror/autocomplete";
import { site } from "../../shared/site";
import { nameOf } from "./text";

const GIVEN_BY = {
    room: /^[ \t]*room[ \t]+(\S.*)/gim,
    topic: /^[ \t]*topic[ \t]+(\S.*)/gim,
    thing: /^[ \t]*thing[ \t]+([^,\n]+)/gim,
    group: /^[ \t]*words[ \t]+([^:\n]+):/gim,
    flag: /^[ \t]*set[ \t]+(?!.* to\b)(\S.*)/gim,
    number: /^[ \t]*(?:set[ \t]+(.+?) to\b|add .* to (\S.*))/gim,
    memory: /^[ \t]*remember .* as (?:another )?(\S.*)/gim,
};
type Sort = keyof typeof GIVEN_BY;

/** What stands before the word that is being typed, the sorts of name that fit there, and any other words. */
const PLACES: [RegExp, Sort[], string[]?][] = [
    [/^(when|about|words) .*\{$/, ["group"], ["word", "number", "take", "drop", "examine"]],
    [/^(say|or|then|offer|remember) .*\{$/, ["memory", "number"], ["you", "it"]],
    [/^go to $/, ["room", "topic"]],
    [new RegExp(`^(${site.story.directions.join("|")}) to $`), ["room"]],
    [/^(in|put .* in) $/, ["room"]],
    [/^(give|drop|remove|put) $/, ["thing"], ["it"]],
    [/^(set|clear) $/, ["flag", "number", "memory"]],
    [/^(add|set .* to) (.*(to |[-+*/(] ?))?$/, ["number"]],
    [/^remember .* as (another )?$/, ["memory"]],
];
const IN_A_TEST: typeof PLACES = [
    [/ carrying $/, ["thing"]],
    [/ is in $/, ["room"]],
    [/ in $/, ["room", "topic"]],
    [/ is $/, ["thing"], ["here", "in", "fixed"]],
    [/(\b(if|and|or|not) |[-+*/(<=>] ?)$/, ["flag", "number", "memory", "thing"], ["carrying", "not", "in"]],
];
const TEST = new RegExp(`^(else |(${site.story.directions.join("|")}) to .* )?if `);

function namesOf(sort: Sort, text: string): Completion[] {
    const names = [...text.matchAll(GIVEN_BY[sort])].map((found) => nameOf(found[1] ?? found[2] ?? ""));
    return [...new Set(names)].map((label) => ({ label, detail: sort }));
}

function optionsAfter(before: string, text: string): Completion[] {
    if (!before) return Object.entries(site.story.firstWords).map(([label, detail]) => ({ label, detail }));
    const [, sorts = [], others = []] = (TEST.test(before) ? IN_A_TEST : PLACES).find(([at]) => at.test(before)) ?? [];
    return [...sorts.flatMap((sort) => namesOf(sort, text)), ...others.map((label) => ({ label, boost: -1 }))];
}

function isInExample(textAbove: string): boolean {
    return /^example\b/i.test(textAbove.split("\n").findLast((row) => /^[^\s#]/.test(row)) ?? "");
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const line = state.doc.lineAt(pos);
    const [, margin = "", before = "", word = ""] = /^(\s*)(.*?)([\w']*)$/.exec(state.sliceDoc(line.from, pos)) ?? [];
    if (!(word || explicit || before.endsWith("{")) || (margin && isInExample(state.sliceDoc(0, line.from))))
        return null;
    // Without its own line, or a new name would be offered as it is typed.
    const options = optionsAfter(before.toLowerCase(), state.sliceDoc(0, line.from) + state.sliceDoc(line.to));
    // After a whole word, Enter must start a new line.
    if (options.some(({ label }) => label === word.toLowerCase())) return null;
    return { from: pos - word.length, options };
}

export const completion = autocompletion({ override: [complete], filterStrict: true, icons: false });
