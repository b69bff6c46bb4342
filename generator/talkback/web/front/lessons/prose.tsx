// A lesson's words. They arrive as a tree, so no text is ever read as markup.
import { type ComponentChild, h } from "preact";
import type { Item } from "./course";

const TAGS = new Set("p strong em code pre ul ol li blockquote table thead tbody tr th td".split(" "));

function shown(item: Item): ComponentChild {
    if (typeof item === "string") return item;
    const { tag, inside } = item;
    return h(TAGS.has(tag) ? tag : "span", null, ...inside.map(shown));
}

export function Words({ of }: { of: Item[] }) {
    return <>{of.map(shown)}</>;
}

export function Prose({ of }: { of: Item[] }) {
    return (
        <div class="prose">
            <Words of={of} />
        </div>
    );
}
