// Which view is showing. It is in the address, so that Back and bookmarks work.
import { computed, signal } from "@preact/signals";

/** Set by the bundler: false in the page that works offline. */
declare const WITH_WORKSHOP: boolean;

export const hasWorkshop = WITH_WORKSHOP;
export const fragment = signal(location.hash.slice(1));
/** The names of the views that the page has, other than Play. */
export const otherViews = signal<string[]>([]);

/** A link that carries a draft, such as #character=..., opens in the Workshop. */
export const isDraftLink = (address: string) => /^[a-z]+=/.test(address);

export const view = computed(() => {
    const [name = ""] = isDraftLink(fragment.value) ? ["workshop"] : fragment.value.split("/");
    return otherViews.value.includes(name) ? name : "play";
});

/** `address` is a view's name, and perhaps a / and a place in it. */
export function show(address: string): void {
    location.hash = fragment.value = address;
}

window.addEventListener("hashchange", () => (fragment.value = location.hash.slice(1)));
