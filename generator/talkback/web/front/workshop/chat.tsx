// The person talks to the character that they are writing.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { refuseUndo } from "../shared/privacy";
import { site } from "../shared/site";
import { Bubbles, SayBox } from "./bubbles";
import { Conversation, player } from "./conversation";
import type { Draft } from "./draft";

/** Any children go between the bubbles and the box. */
export function Chat(props: { draft: Draft; conversation?: Conversation; children?: ComponentChildren }) {
    const { draft } = props;
    const conversation = useMemo(() => props.conversation ?? new Conversation(draft), [draft]);
    const isSound = draft.isSound.value;
    const begin = () => {
        conversation.clear();
        attempt(() => conversation.next());
    };
    // Another name is another person, who must not see the last one's chat.
    useEffect(() => {
        if (isSound) begin();
        return () => conversation.clear();
    }, [conversation, isSound === null, player.value]);
    return (
        <>
            <div class="buttons">
                <label class="grow">
                    I am
                    <input
                        type="text"
                        placeholder="YOU"
                        aria-label="Your name"
                        autocomplete="off"
                        spellcheck={false}
                        maxLength={site.limits.player}
                        value={player.value}
                        onBeforeInput={refuseUndo}
                        onInput={(event) => (player.value = event.currentTarget.value)}
                    />
                </label>
                <button onClick={begin}>
                    <Icon name="undo" /> Restart
                </button>
            </div>
            <Bubbles
                conversation={conversation}
                whenEmpty={isSound === false ? "Mend the mistakes, and then say hello." : ""}
            />
            {props.children}
            <SayBox
                key={player.value}
                label={`Talk to ${draft.name.value}`}
                button="Say"
                say={(typed) => conversation.say(typed)}
            />
        </>
    );
}
