/** For a box's `beforeinput`. The browser's own Undo would bring back what the last person typed there. */
export function refuseUndo(event: InputEvent): void {
    if (event.inputType.startsWith("history")) event.preventDefault();
}
