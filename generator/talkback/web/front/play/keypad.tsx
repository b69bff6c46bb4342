// The BBC's keys that a tablet lacks.
import type { ComponentChildren } from "preact";
import { attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { chosen, keyboard, oddKey, pressBreak, restart } from "./controls";
import { isSpinning } from "./game";
import { CODES } from "./keys";
import { SHOWN_AS } from "./teletext";

const LEAST_KEYBOARD_PIXELS = 150;

export function focusScreen(): void {
    document.getElementById("keys")?.focus({ preventScroll: true });
}

export function keepAboveKeyboard(micro: HTMLElement): void {
    const viewport = window.visualViewport;
    viewport?.addEventListener("resize", () => {
        const isUp = viewport.height * viewport.scale < innerHeight - LEAST_KEYBOARD_PIXELS;
        micro.style.setProperty("--above-keyboard", isUp ? `${viewport.height}px` : null);
        if (isUp) micro.scrollIntoView();
    });
}

function Key(props: {
    press: () => void;
    class?: string;
    label?: string;
    title?: string;
    children: ComponentChildren;
}) {
    return (
        <button
            class={`key ${props.class ?? ""}`}
            aria-label={props.label}
            title={props.title}
            onMouseDown={(event) => event.preventDefault()} // Or a tablet would put its keyboard away.
            onClick={props.press}
        >
            {props.children}
        </button>
    );
}

const typing = (code: number) => () => keyboard.type([code]);

export function Keypad() {
    return (
        <div class="keypad" role="group" aria-label="The BBC's special keys">
            <Key press={typing(CODES.ESCAPE)} class="red" title="Esc on your keyboard">
                ESCAPE
            </Key>
            {(["left", "right", "up", "down"] as const).map((way) => (
                <Key key={way} press={typing(CODES[way.toUpperCase() as Uppercase<typeof way>])} label={`${way} arrow`}>
                    <Icon name={way} />
                </Key>
            ))}
            <Key press={typing(CODES.COPY)} title="End on your keyboard">
                COPY
            </Key>
            <Key press={typing(CODES.DELETE)} title="Backspace on your keyboard">
                DELETE
            </Key>
            <Key press={typing(CODES.RETURN)} title="Enter on your keyboard">
                RETURN
            </Key>
            <Key press={focusScreen} class="for-touch" label="Show the keyboard">
                <Icon name="keys" />
            </Key>
            <span class={isSpinning.value ? "lamp lit" : "lamp"} aria-hidden="true">
                disc
            </span>
            <Key press={() => attempt(pressBreak)}>BREAK</Key>
            <Key press={() => attempt(() => restart(chosen.value).then(focusScreen))} title="SHIFT+BREAK">
                Restart
            </Key>
            <p class="odd-key" role="status">
                {oddKey.value &&
                    `The BBC's screen shows ${oddKey.value} as ${SHOWN_AS[oddKey.value]}. It still counts, and prints, as ${oddKey.value}`}
            </p>
        </div>
    );
}
