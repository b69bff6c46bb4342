// A character, as a kind of draft: TOML, which can also be edited as a table.
import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { site } from "../../shared/site";
import type { Draft } from "../draft";
import type { Kind } from "../kinds";
import { TalkCard } from "../talk-card";
import { Writing } from "../writing";
import { isBlankRow, isOn, readSheet, SWITCHES, textOf } from "./sheet";
import { merged, quoted, withKey, withoutBlankRows, withoutMemories } from "./sheet-edits";
import { litPlaces, rowsBehind } from "./spotlight";
import { Table } from "./table";

const EMPTY = `name = "${site.templateName}"\nstarters = [\n  "Hello!",\n]\npairs = [\n  ["", ""],\n]\n`;
const MAKES =
    "BEEP BLIP BOLT BOOP BUZZ BYTE CHIP COGS DASH DISC FIZZ GEAR GLOW HOOT JINX KILO MEGA MOON NANO NEON NOVA PING PLUG PUCK ROBO STAR TICK TOCK VOLT WATT WHIZ WIRE ZAPP ZERO ZING ZOOM";
const NAME = /^([ \t]*name[ \t]*=[ \t]*["'])([^"'\n]{0,40})/im;

/** A make and a number, so that the files of a class that all start together do not clash. */
export function namedAfresh(template: string): string {
    const makes = MAKES.split(" ");
    const upTo = (count: number) => Math.floor(Math.random() * count);
    return template.replaceAll(site.templateName, `${makes[upTo(makes.length)]}${100 + upTo(900)}`);
}

export function CharacterWriting({ draft }: { draft: Draft }) {
    const sheet = readSheet(draft.text.value);
    return <Writing draft={draft} table={sheet && <Table draft={draft} sheet={sheet} />} litPlaces={litPlaces} />;
}

function Desk({ draft }: { draft: Draft }) {
    return (
        <>
            <CharacterWriting draft={draft} />
            <TalkCard draft={draft} />
        </>
    );
}

export const character: Kind = {
    name: "character",
    ending: ".toml",
    textLabel: "TOML",
    language: StreamLanguage.define(toml),
    Desk,
    newOnes: [
        { label: "New, with examples", text: () => namedAfresh(site.templates.plain) },
        { label: "New, scripted", text: () => namedAfresh(site.templates.scripted) },
        { label: "New, empty", text: () => namedAfresh(EMPTY) },
    ],
    samples: site.samples,

    isOne: (text) => /^[ \t]*(name|starters|pairs)[ \t]*=/im.test(text),
    nameIn: (text) => NAME.exec(text)?.[2] ?? "",
    withName(text, name) {
        const sheet = readSheet(text);
        return sheet ? withKey(sheet, "name", quoted(name)) : text.replace(NAME, (_, start: string) => start + name);
    },
    aboutIn(text) {
        const sheet = readSheet(text);
        return sheet ? textOf(sheet, "about") || (sheet.starters[0]?.[0]?.text ?? "") : "";
    },
    linesIn(text) {
        const sheet = readSheet(text);
        if (!sheet) return text.split("\n").filter((line) => line.trim());
        const rows = [...sheet.starters, ...sheet.pairs].filter((row) => !isBlankRow(row));
        return [
            ...SWITCHES.filter((key) => isOn(sheet, key)),
            ...[textOf(sheet, "about"), textOf(sheet, "partner").toUpperCase()].filter(Boolean),
            ...rows.map(([first, second]) =>
                second ? `${first?.text.toLowerCase()}\t${second.text.trim()}` : (first?.text.trim() ?? ""),
            ),
        ];
    },
    placesBehind: (line, draft) => rowsBehind(line, readSheet(draft.text.peek())),
    originOf: ({ pairs, starter }) =>
        [...pairs.map((pair) => `pair ${pair + 1}`), ...(starter ? ["a Starter"] : [])].join(", "),

    withoutMemories,
    withoutBlanks: withoutBlankRows,
    renumber(words, draft) {
        const sheet = readSheet(draft.text.peek());
        return words.replace(/\b(pair|Starter) (\d+)/gi, (whole, row: string, number: string) => {
            const rows = (/^p/i.test(row) ? sheet?.pairs : sheet?.starters) ?? [];
            const meant = rows.filter((each) => !isBlankRow(each))[Number(number) - 1];
            return meant ? `${row} ${rows.indexOf(meant) + 1}` : whole;
        });
    },
    merged,
};
