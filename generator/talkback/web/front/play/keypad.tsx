// The BBC's keys that a tablet lacks.
import type { ComponentChildren } from "preact";
import { attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { chosen, play, pressBreak } from "./controls";
import { isSpinning, typist } from "./game";
import { CODES } from "./keys";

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

const typing = (code: number) => () => typist.type([code]);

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
            <Key press={focusScreen} class="for-touch" label="Show the keyboard">
                <Icon name="keys" />
            </Key>
            <span class={isSpinning.value ? "lamp lit" : "lamp"} aria-hidden="true">
                disc
            </span>
            <Key press={pressBreak}>BREAK</Key>
            <Key press={() => attempt(() => play(chosen.value).then(focusScreen))} title="SHIFT+BREAK">
                Restart
            </Key>
        </div>
    );
}
