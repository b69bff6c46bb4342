// The second half of a double click or tap lands on whatever the first half put there, which nobody meant to press.
const DOUBLE = { milliseconds: 500, pixels: 30 };

let last: PointerEvent | null = null;
let isSecond = false;

document.addEventListener(
    "pointerdown",
    (event) => {
        isSecond =
            last !== null &&
            event.timeStamp - last.timeStamp < DOUBLE.milliseconds &&
            Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE.pixels;
        last = event;
    },
    { capture: true },
);

/** A click handler for a button that destroys or rearranges something. A key's click has a `detail` of 0. */
export const unlessSecondTap = (press: () => void) => (event: MouseEvent) => {
    if (!event.detail || !(isSecond || event.detail > 1)) press();
};
