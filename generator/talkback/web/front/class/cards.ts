// The class: a card for each pupil's work, with every version of it that has come in.
import { signal } from "@preact/signals";
import { tellFailure } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import { Draft, type Kept, kindOf, tidyName } from "../workshop/draft";
import { kindCalled } from "../workshop/kinds";
import { kinship } from "../workshop/kinship";

const KEY = "class:";
// Files that were copied or unpacked together have times that say nothing of their age.
const SAME_TIME_MILLISECONDS = 60_000;

export interface Version extends Kept {
    /** The file, disc or link that it came in, and when that was last changed. */
    from: string;
    when: number;
    /** A disc or a link has none of its writer's notes. */
    hasNotes: boolean;
}

export interface Entry {
    /** No other card has it. It is the work's own name, unless that was taken. */
    name: string;
    /** The one in use comes first. Each is as its writer left it. */
    versions: [Version, ...Version[]];
}

export interface Card extends Entry {
    id: string;
    /** The version in use, under the card's name. It is never edited. */
    draft: Draft;
    isAtRisk: boolean;
}

export type Outcome = "new" | "renamed" | "version" | "repeat";

export const cards = signal<Card[]>([]);
export const ownName = (version: Kept) => tidyName(kindOf(version).nameIn(version.text));

export function isEntry(value: unknown): value is Entry {
    const { name, versions } = (value ?? {}) as Partial<Entry>;
    const areTexts = (texts = {}) => texts && Object.values(texts).every((text) => typeof text === "string");
    const isVersion = (each: Partial<Version> | null) =>
        typeof each?.when === "number" &&
        areTexts([each.text, each.from]) &&
        areTexts(each.books) &&
        kindCalled(each.kind);
    return typeof name === "string" && Array.isArray(versions) && versions.length > 0 && versions.every(isVersion);
}

function show(id: string, { name, versions }: Entry, isAtRisk: boolean): Card {
    const [version] = versions;
    const text = name === ownName(version) ? version.text : kindOf(version).withName(version.text, name);
    const card = { id, name, versions, isAtRisk, draft: new Draft(id, { ...version, text }, false) };
    card.draft.check().catch(tellFailure);
    cards.value = [...cards.value.filter((other) => other.id !== id), card].sort((first, second) =>
        first.name.localeCompare(second.name, "en", { numeric: true }),
    );
    return card;
}

export function keep(id: string, { name, versions }: Entry): Card {
    storage.askToLast();
    return show(id, { name, versions }, !storage.write(id, { name, versions }));
}

export function remove({ id }: Card): void {
    storage.remove(id);
    cards.value = cards.value.filter((card) => card.id !== id);
}

export const isTaken = (name: string) => cards.value.some((card) => card.name === name);

/** ROBOT, then ROBOT2, ROBOT3 and so on. A name that ends in a digit takes a letter, to keep its number clear. */
function freeName(wanted: string): string {
    let name = wanted;
    for (let number = 2; isTaken(name); number++) {
        const ending = /\d$/.test(wanted) && number <= 26 ? String.fromCharCode(64 + number) : String(number);
        name = wanted.slice(0, site.limits.name - ending.length) + ending;
    }
    return name;
}

export function addCard({ name, versions }: Entry): Card {
    const id = `${KEY}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    return keep(id, { name: freeName(name), versions });
}

/** By their files' times, or failing that by size, since work mostly grows. */
function isNewer(version: Version, other: Version): boolean {
    const size = (each: Version) => kindOf(each).linesIn(each.text).length;
    const lead = version.when - other.when;
    return Math.abs(lead) > SAME_TIME_MILLISECONDS ? lead > 0 : size(version) >= size(other);
}

/** Nothing is ever replaced: work joins a card of its own, or that of its other versions. */
export function takeIn(version: Version): Outcome {
    const name = ownName(version);
    const namesakes = cards.value.filter((card) => [card.name, ...card.versions.map(ownName)].includes(name));
    const isRepeat = (other: Version) =>
        kinship(other, version) === "same" && (!version.hasNotes || other.text === version.text);
    if (namesakes.some((card) => card.versions.some(isRepeat))) return "repeat";
    const card = namesakes.find(({ versions }) => versions.some((other) => kinship(other, version) !== "different"));
    if (!card) return addCard({ name, versions: [version] }).name === name ? "new" : "renamed";
    const [first, ...older] = card.versions;
    keep(card.id, {
        ...card,
        versions: isNewer(version, first) ? [version, first, ...older] : [first, version, ...older],
    });
    return "version";
}

const without = ({ versions }: Card, version: Version) => versions.filter((other) => other !== version);

export function useVersion(card: Card, version: Version): void {
    keep(card.id, { ...card, versions: [version, ...without(card, version)] });
}

/** For an older version that turns out to be somebody else's work. */
export function splitOff(card: Card, version: Version): void {
    keep(card.id, { ...card, versions: [card.versions[0], ...without(card, version).slice(1)] });
    addCard({ name: ownName(version), versions: [version] });
}

function readStored(): void {
    cards.value = cards.value.filter(({ id, isAtRisk }) => isAtRisk || storage.read(id));
    for (const id of storage.keysStarting(KEY)) {
        const [entry, card] = [storage.read(id), cards.value.find((each) => each.id === id)];
        const isCurrent =
            card?.isAtRisk || JSON.stringify(entry) === JSON.stringify({ name: card?.name, versions: card?.versions });
        if (isEntry(entry) && !isCurrent) show(id, entry, false);
    }
}

let isLoaded = false;

export function loadCards(): void {
    if (isLoaded) return;
    isLoaded = true;
    readStored();
    storage.onChangeByAnotherTab(KEY, readStored);
    storage.guardLeaving(() => cards.value.some(({ isAtRisk }) => isAtRisk));
}
