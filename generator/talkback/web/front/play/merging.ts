// Joins two discs that have grown apart from one, file by file.
import type { Bytes } from "../shared/bytes";
import { type DiscFile, filesOn, type Manifest, manifestOf, withFiles } from "./catalogue";

const key = (file: DiscFile) => file.name.toUpperCase();

/** Their files with my changes since `ancestor`, and the names that we both changed, differently. */
function combine(ancestor: Manifest, mine: DiscFile[], theirs: DiscFile[]) {
    const [my, their] = [manifestOf(mine), manifestOf(theirs)];
    const changed = Object.keys({ ...ancestor, ...my }).filter((name) => my[name] !== ancestor[name]);
    return {
        kept: theirs.filter((file) => !changed.includes(key(file))),
        added: mine.filter((file) => changed.includes(key(file))),
        changed,
        clashes: changed.filter((name) => their[name] !== ancestor[name] && their[name] !== my[name]),
    };
}

/** Null if either tab would lose something. */
export function mergeTabs(ancestor: Bytes, mine: Bytes, theirs: Bytes): Bytes | null {
    const { kept, added, clashes } = combine(manifestOf(filesOn(ancestor)), filesOn(mine), filesOn(theirs));
    return clashes.length ? null : withFiles(mine, [...kept, ...added]);
}

/** The player's work on a newer site's disc. Samples give way to it. `isWhole` is false if some could not go on. */
export function renew(oldBuilt: Manifest, mine: Bytes, built: Bytes): { image: Bytes; isWhole: boolean } {
    const fresh = filesOn(built);
    const { kept, added, changed } = combine(oldBuilt, filesOn(mine), fresh);
    // The program's files only work as a set, so they all come from the new disc.
    const program = fresh.filter((file) => file.locked);
    const isProgram = (name: string) => program.some((file) => key(file) === name);
    const own = added.filter((file) => !isProgram(key(file)));
    const samples = kept.filter((file) => !file.locked);
    for (let count = samples.length; count >= 0; count--) {
        const image = withFiles(built, [...program, ...samples.slice(0, count), ...own]);
        if (image) return { image, isWhole: !changed.some(isProgram) };
    }
    return { image: built, isWhole: false };
}

/** A disc of characters cannot start, so it is given the program if there is room. */
export function withProgram(image: Bytes, built: Bytes): Bytes {
    const [own, program] = [filesOn(image), filesOn(built).filter((file) => file.locked)];
    if (own.some((file) => program.some((other) => key(other) === key(file)))) return image;
    return withFiles(built, [...program, ...own]) ?? image;
}
