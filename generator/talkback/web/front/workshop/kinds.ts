// The kinds of thing that can be written in the Workshop.
import type { Extension } from "@codemirror/state";
import type { ComponentType } from "preact";
import type { Sample } from "../shared/site";
import { character } from "./character/kind";
import type { Draft } from "./draft";
import type { Line } from "./python/protocol";
import { story } from "./story/kind";

export interface Kind {
    /** What it is called in sentences, in storage and in links. Its Python is the package desk/NAME. */
    name: string;
    /** Of its files' names, with the dot. */
    ending: string;
    /** What its text is called on the page. */
    textLabel: string;
    /** Colouring and completion for its editor. */
    language: Extension;
    /** All that the Workshop shows of it, below its name. */
    Desk: ComponentType<{ draft: Draft }>;
    newOnes: { label: string; text: () => string }[];
    samples: Sample[];

    /** Whether text is meant to be one, even with mistakes. */
    isOne(text: string): boolean;
    nameIn(text: string): string;
    withName(text: string, name: string): string;
    /** A line for its card. */
    aboutIn(text: string): string;
    /** What it says and does, without its name, notes or layout. Two versions of one work share most of these. */
    linesIn(text: string): string[];
    /** What `spotlight` is set to for a reply. */
    placesBehind(line: Line, draft: Draft): string[];
    /** A few words on where a reply came from. */
    originOf(line: Line): string;

    /** With whichever of these files it includes written into it. */
    withIncluded?(text: string, files: { name: string; text: string }[]): string;
    withoutMemories?(text: string): string;
    /** Without what has not been begun. Every other line keeps its number. */
    withoutBlanks?(text: string): string;
    /** Mends any numbers in Python's words that `withoutBlanks` has put out. */
    renumber?(words: string, draft: Draft): string;
    /** The writer's text, with its notes, changed to mean what `other` means. Null if that cannot be done. */
    merged?(text: string, other: string): string | null;
}

/** A function, because each kind's views import this file in turn. */
export const kinds = (): Kind[] => [character, story];

/** Whatever was stored with no kind is a character. */
export const kindCalled = (name = "character") => kinds().find((kind) => kind.name === name);
