// The BBC's picture and cursor, and the same screen in words.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fromBase64 } from "../shared/bytes";
import { type Page, pixelsOf } from "./beeb";
import { page } from "./game";
import { COLUMNS, linesOf, ROWS } from "./teletext";

const [WIDTH, HEIGHT] = [640, 500];
const SETTLE_MILLISECONDS = 400;
const original = new OffscreenCanvas(WIDTH, HEIGHT);

/** Enlarged by a whole number and then smoothly shrunk to fit, so that strokes are sharp and of even width. */
function paint(canvas: HTMLCanvasElement, cells: string | undefined): void {
    const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / WIDTH));
    if (canvas.width !== WIDTH * scale) [canvas.width, canvas.height] = [WIDTH * scale, HEIGHT * scale];
    const context = canvas.getContext("2d");
    if (!cells || !context) return;
    original.getContext("2d")?.putImageData(new ImageData(pixelsOf(fromBase64(cells)), WIDTH, HEIGHT), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(original, 0, 0, canvas.width, canvas.height);
}

export function Picture() {
    const canvas = useRef<HTMLCanvasElement>(null);
    const now = page.value;
    useLayoutEffect(() => {
        if (canvas.current) paint(canvas.current, now?.cells);
    }, [now?.cells]);
    useEffect(() => {
        const element = canvas.current;
        if (element) new ResizeObserver(() => paint(element, page.peek()?.cells)).observe(element);
    }, []);
    return (
        <>
            <canvas ref={canvas} aria-hidden="true" />
            {now && <Cursor {...now} />}
            {!now && <p class="standby">Starting the BBC Micro…</p>}
            {now?.isTeletext === false && <p class="standby">Only MODE 7 can be shown here. Type MODE 7.</p>}
            <Words lines={now ? linesOf(now) : []} />
        </>
    );
}

function Cursor({ cursor, cursorVisible }: Page) {
    if (!cursorVisible || cursor >= COLUMNS * ROWS) return null;
    const [column, row] = [cursor % COLUMNS, Math.floor(cursor / COLUMNS)];
    return <span class="cursor" style={{ left: `${(column * 100) / COLUMNS}%`, top: `${(row * 100) / ROWS}%` }} />;
}

/** A screen reader can read the whole screen, and is told the new lines once they have stopped changing. */
function Words({ lines }: { lines: string[] }) {
    const told = useRef<string[]>([]);
    const news = useSignal<string[]>([]);
    const text = lines.join("\n");
    useEffect(() => {
        const timer = setTimeout(() => {
            news.value = lines.filter((line) => !told.current.includes(line));
            told.current = lines;
        }, SETTLE_MILLISECONDS);
        return () => clearTimeout(timer);
    }, [text]);
    return (
        <div class="unseen">
            <pre id="screen-text" role="region" aria-label="The BBC's screen">
                {text}
            </pre>
            <p aria-live="polite">{news.value.filter((line) => lines.includes(line)).join("\n")}</p>
        </div>
    );
}
