import { signal } from "@preact/signals";

/** The places in the draft that gave the reply that is being looked at, as its kind names them. */
export const spotlight = signal<string[]>([]);
