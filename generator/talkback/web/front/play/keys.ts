// Turns the person's keyboard, whatever its layout, into the BBC's codes.
import { refuseUndo } from "../shared/privacy";
import { site } from "../shared/site";

export const CODES = { RETURN: 13, ESCAPE: 27, DELETE: 127, COPY: 0x8b, LEFT: 0x8c, RIGHT: 0x8d, DOWN: 0x8e, UP: 0x8f };
const POUND = 0x60;
const NAMED: Record<string, number> = {
    Enter: CODES.RETURN,
    Escape: CODES.ESCAPE,
    Backspace: CODES.DELETE,
    Delete: CODES.DELETE,
    End: CODES.COPY,
    ArrowLeft: CODES.LEFT,
    ArrowRight: CODES.RIGHT,
    ArrowDown: CODES.DOWN,
    ArrowUp: CODES.UP,
};
// A tablet sends no Backspace from an empty box, so there is always something in it to rub out.
const FILLER = "\u200b".repeat(200);

export interface Keyboard {
    type(codes: number[]): void;
    /** A key that is being held down. */
    repeat(code: number): void;
}

/** What the BBC cannot show is left out. */
export function codesOf(text: string): number[] {
    const plain = Array.from(text.replace(/\r\n?/g, "\n"), (letter) => site.plainer[letter] ?? letter).join("");
    return Array.from(plain.replace(/[^\n -~£]/g, ""), (letter) =>
        letter === "\n" ? CODES.RETURN : letter === "£" ? POUND : letter.charCodeAt(0),
    );
}

/** `box` lies over the screen. Tablets and accent keys send no key names, so what they do to it is passed on. */
export function listen(box: HTMLTextAreaElement, keyboard: Keyboard, isListening: () => boolean): void {
    let seen: number[] = [];
    let filler = 0;
    const refill = () => {
        [box.value, seen, filler] = [FILLER, [], FILLER.length];
    };
    const passOnChange = () => {
        const [codes, fillerLeft] = [codesOf(box.value), /^\u200b*/.exec(box.value)?.[0].length ?? 0];
        let same = 0;
        while (same < seen.length && seen[same] === codes[same]) same++;
        const rubbedOut = seen.length - same + Math.max(0, filler - fillerLeft);
        keyboard.type([...Array<number>(rubbedOut).fill(CODES.DELETE), ...codes.slice(same)]);
        [seen, filler] = [codes, fillerLeft];
    };
    passOnChange(); // What was typed before this script arrived.
    refill();
    box.addEventListener("input", (event) => {
        passOnChange();
        if (!(event as InputEvent).isComposing) refill();
    });
    box.addEventListener("compositionend", refill);
    box.addEventListener("beforeinput", refuseUndo);
    for (const name of ["focus", "click"])
        box.addEventListener(name, () => box.setSelectionRange(box.value.length, box.value.length));

    document.addEventListener("keydown", (event) => {
        // Windows reports AltGr as Ctrl with Alt.
        const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
        if (!isListening() || isShortcut || event.isComposing || belongsToControl(event, box)) return;
        if (event.altKey && !event.ctrlKey && /^(\w|Arrow.*)$/.test(event.key)) return;
        const named = NAMED[event.key];
        const codes = named ? [named] : event.key.length === 1 ? codesOf(event.key) : [];
        if (!codes[0]) return;
        event.preventDefault();
        box.focus({ preventScroll: true });
        if (event.repeat) keyboard.repeat(codes[0]);
        else keyboard.type(codes);
    });
    // A button that kept the focus after a click would be pressed again by the next Enter or space.
    document.addEventListener(
        "click",
        ({ detail, target }) => {
            const control = target instanceof Element && target.closest<HTMLElement>("button, a");
            if (detail && control && isListening()) control.blur();
        },
        { capture: true },
    );
    document.addEventListener("paste", (event) => {
        if (!isListening()) return;
        event.preventDefault();
        keyboard.type(codesOf(event.clipboardData?.getData("text/plain").slice(0, site.limits.file) ?? ""));
    });
}

function belongsToControl({ target, key }: KeyboardEvent, box: Element): boolean {
    return target !== box && target !== document.body && /^(Enter| |Arrow.*)$/.test(key);
}
