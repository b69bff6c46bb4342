// What can be told from a story's text at once, without Python, even while it has mistakes.
import { site } from "../../shared/site";

const NAME = /^([ \t]*story[ \t]+)(\S.{0,39})/im;
const FIRST_PLACE = /^(?:topic|room)[ \t]+(.*)/im;
const HAS_NAME = /^[ \t]*story[ \t]+\w+[ \t]*$/im;
const HAS_BLOCK = /^[ \t]*(topic|room|thing|when|start|otherwise)\b.*\n([ \t]*(#.*)?\n)*[ \t]*(say|offer|about)\b/im;
const INCLUDE = /^include[ \t](.*)/gim;

export const isStory = (text: string) => HAS_NAME.test(text) || HAS_BLOCK.test(text);

/** As the story's own names are compared. */
export const nameOf = (written: string) => written.trim().toLowerCase().replace(/\s+/g, "_");

/** A topic for the class needs no `story` line, and is called after its topic. */
export function nameIn(text: string): string {
    const place = () => FIRST_PLACE.exec(text)?.[1]?.replace(/[^a-z]/gi, "") ?? "";
    return NAME.exec(text)?.[2]?.trim() ?? place().slice(0, site.limits.name);
}

export const withName = (text: string, name: string) =>
    NAME.test(text)
        ? text.replace(NAME, (_, start: string) => start + name)
        : `${marginOf(text)}story ${name}\n${text}`;

export const aboutIn = (text: string) =>
    (/^about[ \t]+(.*)/im.exec(text) ?? /^[ \t]+(?:say|offer)[ \t]+(.*)/im.exec(text))?.[1] ?? "";

/** The spaces before its top lines, which are nearly always none. */
export const marginOf = (text: string) => /^([ \t]*)[^\s#]/m.exec(text)?.[1] ?? "";

/** Each spoken line, with those that lead up to it. Two pupils may well share "topic pets", but not what it says. */
export function linesIn(text: string): string[] {
    const rows = text.split("\n").filter((row) => /^\s*[^\s#]/.test(row) && !NAME.test(row));
    const pieces = [""];
    for (const row of rows) {
        pieces.push(`${pieces.pop()}${row.trimEnd()}\n`);
        if (/^\s*(say|or|then|offer)\s/i.test(row)) pieces.push("");
    }
    return pieces.filter(Boolean);
}

/** Counting from 1. It is looked for afresh, since the map may be of an earlier text. */
export function lineOfPlace(text: string, name: string): number | null {
    const isIt = (row: string) => nameOf(/^\s*(?:room|topic)\s(.*)/i.exec(row)?.[1] ?? "") === name;
    return text.split("\n").findIndex(isIt) + 1 || null;
}

/** A browser is not told which folder a file is in, so only the last part of the pattern counts. */
function fits(file: string, pattern: string): boolean {
    const pieces = (pattern.trim().replaceAll('"', "").split(/[/\\]/).at(-1) ?? "").split(/\*+/, 4);
    const plain = pieces.map((piece) => piece.replace(/\W/g, "\\$&"));
    return new RegExp(`^${plain.join(".*")}(\\.story)?$`, "i").test(file);
}

/** The editor holds one text, so each file that is included takes the place of its `include` line. */
export function withIncluded(text: string, files: { name: string; text: string }[]): string {
    const unused = new Set(files.toSorted((first, second) => (first.name < second.name ? -1 : 1)));
    const filled = (within: string): string =>
        within.replace(INCLUDE, (line, pattern: string) => {
            const found = [...unused].filter(({ name }) => fits(name, pattern));
            found.forEach((file) => unused.delete(file));
            const pieces = found.map(
                (file) =>
                    `# ---- ${file.name}\n${filled(file.text.trimEnd().replace(/^(story|about)\b/gim, "# $&"))}\n`,
            );
            return pieces.join("\n") || (files.some(({ name }) => fits(name, pattern)) ? `# ${line}` : line);
        });
    return filled(text);
}
