// What this browser keeps. Other sites may share the origin, so only our own keys are touched.
import { tell } from "./messages";

const PREFIX = "talkback:";
const RESCUE = "Download your disc, or save your character as a file, before you leave.";
const BLOCKED = `This browser is not letting Talkback keep anything. ${RESCUE}`;
const FULL = `This browser's storage is full, so your latest work is not being kept. ${RESCUE}`;

const tabs = new BroadcastChannel("talkback");
const worries: (() => boolean)[] = [];
let isForgetting = false;
let lastComplaint = "";

function complain(text: string): void {
    if (text !== lastComplaint) tell("problem", text);
    lastComplaint = text;
}

function store(): Storage | null {
    try {
        return window.localStorage;
    } catch {
        return null;
    }
}

export function sayIfBlocked(): void {
    if (!store()) complain(BLOCKED);
}

export function read(key: string): unknown {
    try {
        return JSON.parse(store()?.getItem(PREFIX + key) ?? "null");
    } catch {
        return null;
    }
}

/** False if it could not be kept, and then the person has been told. */
export function write(key: string, value: unknown): boolean {
    if (isForgetting) return true;
    try {
        window.localStorage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
    } catch (failure) {
        complain(failure instanceof DOMException && failure.name === "QuotaExceededError" ? FULL : BLOCKED);
        return false;
    }
}

export function remove(key: string): void {
    store()?.removeItem(PREFIX + key);
}

export function keysStarting(start: string): string[] {
    const ours = Object.keys(store() ?? {}).filter((key) => key.startsWith(PREFIX + start));
    return ours.map((key) => key.slice(PREFIX.length)).sort();
}

export function onChangeByAnotherTab(start: string, listener: () => void): void {
    window.addEventListener("storage", ({ key }) => {
        if (key?.startsWith(PREFIX + start) && !isForgetting) listener();
    });
}

/** The browser asks before the page is left while `isAtRisk`. */
export function guardLeaving(isAtRisk: () => boolean): void {
    worries.push(isAtRisk);
}

/** Every open tab starts afresh too, or it would show the work and write it back. */
export function forgetEverything(): void {
    tabs.postMessage("forget");
    startAfresh();
}

function startAfresh(): void {
    isForgetting = true;
    keysStarting("").forEach(remove);
    history.replaceState(null, "", location.pathname);
    location.reload();
}

tabs.onmessage = startAfresh;
window.addEventListener("beforeunload", (event) => {
    if (!isForgetting && worries.filter((isAtRisk) => isAtRisk()).length) event.preventDefault();
});
