// Which half of the site is showing. It is in the address, so that Back and bookmarks work.
import { computed, signal } from "@preact/signals";

/** Set by the bundler: false in the page that works offline. */
declare const WITH_WORKSHOP: boolean;

export const hasWorkshop = WITH_WORKSHOP;
export const fragment = signal(location.hash.slice(1));
export const view = computed(() =>
    hasWorkshop && /^(workshop|character=)/.test(fragment.value) ? "workshop" : "play",
);

export function show(wanted: "play" | "workshop"): void {
    location.hash = fragment.value = wanted;
}

window.addEventListener("hashchange", () => (fragment.value = location.hash.slice(1)));
