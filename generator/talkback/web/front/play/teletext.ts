// The BBC's screen and printout as text.
import { fromBase64 } from "../shared/bytes";
import type { Page } from "./beeb";

export const [COLUMNS, ROWS] = [40, 25];
const [DOUBLE_HEIGHT, FIRST_GRAPHICS] = [13, 16];
// The teletext chip has these in other places than ASCII.
const MOVED: Record<number, string> = { 0x23: "£", 0x5f: "#", 0x60: "_", 0x7f: " " };

/** The keys that MODE 7 has other pictures for. */
export const SHOWN_AS: Record<string, string> = {
    "[": "←",
    "\\": "½",
    "]": "→",
    "^": "↑",
    _: "—",
    "{": "¼",
    "|": "‖",
    "}": "¾",
    "~": "÷",
};

/** BASIC's prompt is at the very edge, where Talkback's own rows have a colour code. */
export function hasPrompt({ cells, cursor }: Page): boolean {
    return ((fromBase64(cells)[cursor - (cursor % COLUMNS)] ?? 0) & 0x7f) === ">".charCodeAt(0);
}

/** The words on each row. Pictures, and the lower halves of tall letters, are left out. */
export function linesOf(page: Page): string[] {
    const cells = fromBase64(page.cells).map((code) => code & 0x7f);
    const lines: string[] = [];
    for (let row = 0; row < ROWS; row++) {
        const codes = cells.slice(row * COLUMNS, (row + 1) * COLUMNS);
        let isGraphics = false;
        const letters = Array.from(codes, (code) => {
            if (code < 32 && code % 16 >= 1 && code % 16 <= 7) isGraphics = code > FIRST_GRAPHICS;
            return code < 32 || (isGraphics && code & 0x20) ? " " : (MOVED[code] ?? String.fromCharCode(code));
        });
        lines.push(letters.join("").replace(/ +/g, " ").trim());
        if (codes.includes(DOUBLE_HEIGHT)) row++;
    }
    return lines.filter(Boolean);
}

export function printedText(bytes: Uint8Array): string {
    const text = new TextDecoder("latin1").decode(bytes);
    return text
        .replace(/[^\r -~]/g, "")
        .replaceAll("\r", "\n")
        .replaceAll("`", "£");
}
