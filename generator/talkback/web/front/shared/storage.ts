// What this browser keeps. Other sites may share the origin, so only our own keys are touched.
import { signal } from "@preact/signals";
import { tell } from "./messages";

const PREFIX = "talkback:";
const RESCUE = "Download your disc, or save your character as a file, before you leave.";
const BLOCKED = `This browser is not letting Talkback keep anything. ${RESCUE}`;
const FULL = `This browser's storage is full, so your latest work is not being kept. ${RESCUE}`;

const tabs = new BroadcastChannel("talkback");
const worries: (() => boolean)[] = [];
/** Whether the browser has promised not to clear its storage. Safari otherwise does, after a week with no visit. */
export const isLasting = signal(false);
let hasAskedToLast = false;
let isForgetting = false;
let lastComplaint = "";

function complain(text: string): void {
    if (text !== lastComplaint) tell("problem", text);
    lastComplaint = text;
}

function store(which: "localStorage" | "sessionStorage" = "localStorage"): Storage | null {
    try {
        return window[which];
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

/** Call it when there is first some work to keep, because Firefox puts the question to the person. */
export function askToLast(): void {
    if (!hasAskedToLast && "storage" in navigator)
        navigator.storage.persist().then(
            (promised) => (isLasting.value = promised),
            () => null,
        );
    hasAskedToLast = true;
}

/** Comforts that outlast a reload and go with the tab, such as Undo. Nothing is said if they cannot be kept. */
export const forThisTab = {
    read(key: string): unknown {
        try {
            return JSON.parse(store("sessionStorage")?.getItem(PREFIX + key) ?? "null");
        } catch {
            return null;
        }
    },
    write(key: string, value: unknown): void {
        try {
            store("sessionStorage")?.removeItem(PREFIX + key);
            if (!isForgetting && value !== null) store("sessionStorage")?.setItem(PREFIX + key, JSON.stringify(value));
        } catch {
            // It is full.
        }
    },
};

/** A choice on the page that a reload leaves as it was. */
export function tabSignal<Value>(key: string, atFirst: Value) {
    const value = signal((forThisTab.read(key) as Value | null) ?? atFirst);
    value.subscribe((now) => forThisTab.write(key, now));
    return value;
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
    for (const key of Object.keys(store("sessionStorage") ?? {}))
        if (key.startsWith(PREFIX)) forThisTab.write(key.slice(PREFIX.length), null);
    history.replaceState(null, "", location.pathname);
    location.reload();
}

if ("storage" in navigator)
    navigator.storage.persisted().then(
        (promised) => (isLasting.value ||= promised),
        () => null,
    );
tabs.onmessage = startAfresh;
window.addEventListener("beforeunload", (event) => {
    if (!isForgetting && worries.filter((isAtRisk) => isAtRisk()).length) event.preventDefault();
});
