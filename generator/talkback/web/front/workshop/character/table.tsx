// A character as a table.
import { site } from "../../shared/site";
import { BookShelf } from "../books";
import type { Draft } from "../draft";
import { Findings, placeOf } from "../findings";
import { Rows } from "./rows";
import { isOn, readSheet, type Sheet, SWITCHES, textOf } from "./sheet";
import { quoted, withKey, withoutKey } from "./sheet-edits";

const TICKS: { key: string; label: string; hint: string; needs?: string }[] = [
    { key: "scripted", label: "Scripted", hint: "Marks such as / @ + and = give it topics, numbers and a memory." },
    { key: "forgiving", label: "Forgiving ears", hint: "It understands spellings such as wat, u and freind." },
    { key: "forgetful", label: "Forgetful", hint: "It forgets everything when a dialogue ends.", needs: "scripted" },
];
const SHOWN = ["name", "about", "partner", "starters", "pairs", ...SWITCHES];

/** Scripted brings all the marks. Only a file from before there were so many is without `more_marks`. */
function ticked(sheet: Sheet, key: string, isTicked: boolean): string {
    const text = withKey(sheet, key, String(isTicked));
    const changed = key === "scripted" && readSheet(text);
    if (!changed) return text;
    return isTicked ? withKey(changed, "more_marks", "true") : withoutKey(changed, "more_marks");
}

function Extra(props: { draft: Draft; sheet: Sheet; name: "about" | "partner"; label: string; hint: string }) {
    const { draft, sheet, name } = props;
    const type = (text: string) =>
        draft.change(text ? withKey(sheet, name, quoted(text)) : withoutKey(sheet, name), true);
    return (
        <label class={`extra-${name}`}>
            {props.label}
            <input
                type="text"
                autocomplete="off"
                spellcheck={false}
                placeholder={props.hint}
                maxLength={site.limits[name === "about" ? "about" : "name"]}
                value={textOf(sheet, name)}
                onInput={(event) => type(event.currentTarget.value)}
            />
        </label>
    );
}

export function Table({ draft, sheet }: { draft: Draft; sheet: Sheet }) {
    const findings = draft.verdict.value?.findings ?? [];
    const findingsAt = (place: string) => findings.filter((finding) => placeOf(finding, sheet) === place);
    const unshown = [...new Set([...sheet.keys.keys(), ...sheet.tables.map(({ name }) => name)])].filter(
        (key) => !SHOWN.includes(key),
    );
    const { standard, tube } = site.limits.pairs;
    const hasMoreMarks = isOn(sheet, "scripted") && isOn(sheet, "more_marks");
    const count = sheet.pairs.length;
    const rows = { draft, sheet, findingsAt };
    return (
        <div class="sheet">
            <Findings findings={findingsAt("top")} />
            <div class="about">
                <label>
                    <h3>Name</h3>
                    <input
                        type="text"
                        autocomplete="off"
                        spellcheck={false}
                        aria-describedby="name-findings"
                        value={sheet.name?.text ?? ""}
                        onInput={(event) =>
                            draft.change(withKey(sheet, "name", quoted(event.currentTarget.value)), true)
                        }
                    />
                </label>
                {TICKS.filter(({ key, needs }) => !needs || isOn(sheet, needs) || isOn(sheet, key)).map(
                    ({ key, label, hint }) => (
                        <label key={key} title={hint}>
                            <input
                                type="checkbox"
                                checked={isOn(sheet, key)}
                                onChange={(event) => draft.change(ticked(sheet, key, event.currentTarget.checked))}
                            />
                            {label}
                        </label>
                    ),
                )}
            </div>
            <Findings id="name-findings" findings={findingsAt("name")} />
            <div class="about">
                <Extra {...{ draft, sheet }} name="about" label="About" hint="A line to introduce it" />
                {(textOf(sheet, "about") || textOf(sheet, "partner")) && (
                    <Extra {...{ draft, sheet }} name="partner" label="Partner" hint="Nobody" />
                )}
            </div>
            {isOn(sheet, "scripted") && !hasMoreMarks && (
                <p class="finding">
                    This is an older character, so it has no gaps, numbers or books.{" "}
                    <button class="small" onClick={() => draft.change(withKey(sheet, "more_marks", "true"))}>
                        Give it all the marks
                    </button>
                </p>
            )}

            <header>
                <h3>Starters</h3>
                <p class="hint">What it says first, or when it is stuck.</p>
            </header>
            <Findings findings={findingsAt("starters")} />
            <Rows {...rows} list="starters" />

            <header>
                <h3>Pairs</h3>
                <p class="hint">The highest Keyword that it hears wins.</p>
                <b class="room">
                    {count > standard ? `${count} of ${tube}: Second Processor` : `${count} of ${standard}`}
                </b>
            </header>
            <div class="columns" aria-hidden="true">
                <b class="keyword">Keyword: it hears…</b>
                <b class="response">Response: it says…</b>
            </div>
            <Rows {...rows} list="pairs" />
            {(hasMoreMarks || Object.keys(draft.books.value).length > 0) && <BookShelf draft={draft} />}
            <Tips tips={isOn(sheet, "scripted") ? SCRIPTED_TIPS : PLAIN_TIPS} />
            {unshown.length > 0 && <p class="hint">Also kept, in the TOML: {unshown.join(", ")}.</p>}
        </div>
    );
}

const PLAIN_TIPS = [
    ["dog", "hears “dog” and “dogs”. End it with a space for just that word."],
    ["I like *", "adds the rest of what was said to the Response."],
];
const SCRIPTED_TIPS = [
    ["hi/hello", "hears either. With & between them, it needs both."],
    ["*", "in a Response says the rest of what was heard."],
    ["@cave", "in a Response goes to a topic. A Keyword with it works only there."],
    ["+cross", "in a Response sets a flag, and -cross clears it. A Keyword can ask for either."],
    ["=food", "in a Response remembers the rest of what was heard, and $food says it."],
    ["from * to *", "has two gaps. $1 and $2 in the Response say them."],
    ["#n", "in a Keyword hears any number."],
    ["%score", "in a Response says a number, and %score+1 adds to it."],
    ["$1.capital", "in a Response says a column of the book's row that was heard."],
];

function Tips({ tips }: { tips: string[][] }) {
    return (
        <ul class="tips" aria-label="Tips">
            {tips.map(([example, meaning]) => (
                <li key={example}>
                    <kbd>{example}</kbd> {meaning}
                </li>
            ))}
        </ul>
    );
}
