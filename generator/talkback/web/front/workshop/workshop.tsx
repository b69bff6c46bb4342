// The Workshop: the draft that is open, and the ways in and out of it.
import { effect, untracked, useSignal } from "@preact/signals";
import { attempt } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { fragment, isDraftLink } from "../shared/view";
import { Chooser, isChooserOpen } from "./chooser";
import type { Draft } from "./draft";
import { current, openFirst } from "./drafts";
import { openLink } from "./links";
import { wakePython } from "./python/client";
import { Sharing } from "./sharing";
import { talkOnBbc } from "./to-disc";

export { openFiles } from "./chooser";

const keys = new WeakMap<Draft, symbol>();

export function View() {
    const draft = current.value;
    const isSharing = useSignal(false);
    const isSending = useSignal(false);
    if (!draft) return null;
    const send = () => {
        if (!isSending.value) attempt(() => talkOnBbc(draft).finally(() => (isSending.value = false)));
        isSending.value = true;
    };
    // Each draft has its own dialogue and its own place in the table.
    if (!keys.has(draft)) keys.set(draft, Symbol());
    return (
        <>
            <div class="bench">
                <Face name={draft.name.value} />
                <h2>{draft.name.value}</h2>
                <button onClick={() => (isChooserOpen.value = true)}>
                    <Icon name="plus" /> Characters
                </button>
                <button onClick={() => (isSharing.value = true)}>
                    <Icon name="down" /> Save or share
                </button>
                <button class="yellow" aria-disabled={isSending.value} onClick={send}>
                    <Icon name="screen" /> Talk on the BBC
                </button>
            </div>
            <div class={`desk ${draft.kind.name}`} key={keys.get(draft)}>
                <draft.kind.Desk draft={draft} />
            </div>
            {isChooserOpen.value && <Chooser />}
            {isSharing.value && <Sharing draft={draft} close={() => (isSharing.value = false)} />}
        </>
    );
}

wakePython();
openFirst();
effect(() => {
    const link = fragment.value;
    if (!isDraftLink(link)) return;
    // Once it is opened, the draft is no longer left in the address for the next person.
    const tidy = () => {
        if (fragment.value === link) history.replaceState(null, "", `#${(fragment.value = "workshop")}`);
    };
    untracked(() => attempt(() => openLink(link).finally(tidy)));
});
