// What can be done with the cards that are ticked.
import type { ComponentType } from "preact";
import { Modal } from "../shared/messages";
import { listOf } from "../shared/words";
import { Chat } from "../workshop/chat";
import type { Draft } from "../workshop/draft";
import { Pairing } from "../workshop/watch";
import { Joining, storiesAmong } from "./joining";

export interface ActionProps {
    drafts: Draft[];
    close: () => void;
}

export interface Action {
    label: string;
    isFor: (drafts: Draft[]) => boolean;
    /** A `Modal`. */
    Show: ComponentType<ActionProps>;
}

function Talking({ drafts: [draft, partner], close }: ActionProps) {
    if (!draft) return null;
    return (
        <Modal title={listOf([draft, partner].flatMap((each) => each?.name.value ?? []))} close={close}>
            <div class="talk stage">{partner ? <Pairing {...{ draft, partner }} /> : <Chat draft={draft} />}</div>
        </Modal>
    );
}

export const ACTIONS: Action[] = [
    { label: "Chat with one", isFor: (drafts) => drafts.length === 1, Show: Talking },
    { label: "Set two talking", isFor: (drafts) => drafts.length === 2, Show: Talking },
    { label: "Join the stories", isFor: (drafts) => storiesAmong(drafts).length > 1, Show: Joining },
];
