// Hands keys to the BBC in order and no faster than it takes them, so that none is lost.
import type { Beeb } from "./beeb";
import { CODES, type Keyboard } from "./keys";

const KEYS_AT_ONCE = 4;
// The OS looks at the keyboard every 10 ms, and must see a key both down and up.
const KEY_SECONDS = 0.04;
// How long ESCAPE waits for the keys before it to be dealt with. Any of them may set the disc going.
const PATIENCE_SECONDS = { still: 1, spinning: 8 };
const LONGEST_TYPING_AHEAD = 80;
const ARROWS = [CODES.LEFT, CODES.RIGHT, CODES.UP, CODES.DOWN];

export class Typist implements Keyboard {
    private waiting: number[] = [];
    private escapeEnds = 0;
    private lastBusy = 0;
    private keysRepeat = false;
    private unread = 0;
    /** How many keys there have been. */
    count = 0;

    type(codes: number[]): void {
        // ESCAPE stops a long paste.
        if (codes[0] === CODES.ESCAPE && this.waiting.length > LONGEST_TYPING_AHEAD) this.waiting = [];
        this.waiting = this.waiting.concat(codes);
        this.count += codes.length;
    }

    /** As on the BBC, a key held at a menu counts once. Repeats never pile up, to spill into the next page. */
    repeat(code: number): void {
        const repeats = ARROWS.includes(code) || (this.keysRepeat && code !== CODES.RETURN && code !== CODES.ESCAPE);
        if (repeats && !this.waiting.length && !this.unread) this.type([code]);
    }

    clear(): void {
        this.waiting = [];
    }

    sitAt(beeb: Beeb): void {
        this.escapeEnds = 0;
        this.lastBusy = beeb.seconds;
    }

    /** Call it before each frame's run. */
    feed(beeb: Beeb): void {
        const { waiting } = this;
        if (beeb.seconds >= this.escapeEnds) beeb.setKey("ESCAPE", false);
        if (beeb.seconds < this.escapeEnds + KEY_SECONDS) return;
        while (waiting.length && waiting[0] !== CODES.ESCAPE && beeb.unread.length < KEYS_AT_ONCE) {
            beeb.unread.push(...waiting.splice(0, 1));
            this.lastBusy = beeb.seconds;
        }
        // ESCAPE is a real key, which empties the BBC's buffer. It waits its turn, unless nothing is being read.
        const escape = waiting.indexOf(CODES.ESCAPE);
        if (beeb.unread.length !== this.unread) this.lastBusy = beeb.seconds;
        const patience = PATIENCE_SECONDS[beeb.isSpinning ? "spinning" : "still"];
        const isItsTurn = escape === 0 && !beeb.unread.length && beeb.isWaiting;
        if (isItsTurn || (escape >= 0 && beeb.seconds > this.lastBusy + patience)) {
            waiting.splice(0, escape + 1);
            beeb.unread.length = 0;
            beeb.setKey("ESCAPE", true);
            this.escapeEnds = beeb.seconds + KEY_SECONDS;
            this.lastBusy = this.escapeEnds + KEY_SECONDS;
        }
        [this.keysRepeat, this.unread] = [beeb.keysRepeat, beeb.unread.length];
    }
}
