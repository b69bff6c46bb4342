// What the page may ask of desk/story, and what comes back.
import type { Books } from "../python/protocol";

export interface Place {
    name: string;
    kind: "room" | "topic";
    isStart: boolean;
    /** The things that start in a room, or the phrases that a topic is about. */
    has: string[];
}

export interface Way {
    from: string;
    to: string;
    /** Empty for a `go to`. */
    direction: string;
    isSure: boolean;
}

export interface StoryMap {
    places: Place[];
    ways: Way[];
}

export interface Outline {
    map: StoryMap;
    examples: { title: string; line: number; fault: string | null; typed: string[] }[];
}

/** What a story knows after a reply. */
export interface Holdings {
    room: string;
    topic: string;
    flags: string[];
    numbers: [string, number][];
    carried: string[];
    memories: [string, string][];
    ended: boolean;
}

export interface Ending {
    line: number;
    outcome: "shortest" | "found" | "none" | "not found" | "gave up";
    way: string[];
    message: string;
}

export interface Joined {
    text: string;
    books: Books;
    notes: string[];
    joined: number;
}

declare module "../python/protocol" {
    interface Verdict {
        /** Only of a story, and only if it can be read. */
        outline?: Outline | null;
    }
    interface Line {
        /** The line of a story that answered. */
        source?: number | null;
        holds?: Holdings;
    }
    interface Requests {
        "story.playing.replay"(
            place: string,
            draft: Source,
            player: string,
            helpline: string,
            seed: number | null,
            typed: string[] | null,
        ): Line[];
        "story.playing.as_example"(place: string, draft: Source): { title: string; lines: string[]; isWhole: boolean };
        "story.endings.search"(draft: Source, isLong: boolean): Ending[];
        "story.joining.join"(name: string, drafts: Source[]): Joined;
    }
}

declare module "../../shared/site" {
    interface Site {
        story: {
            template: string;
            /** Each word that can start a line, with a line that shows how. */
            firstWords: Record<string, string>;
            directions: string[];
            /** The file that holds the samples, which are too long for the first page to wait for. */
            samples: string;
        };
    }
}
