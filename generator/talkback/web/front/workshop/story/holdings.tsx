// What the story knows at this point in the chat.
import type { Holdings } from "./protocol";

export function HoldingsView({ holds }: { holds: Holdings | undefined }) {
    if (!holds) return null;
    const rows = {
        Room: [holds.room].filter(Boolean),
        Topic: [holds.topic].filter(Boolean),
        Carrying: holds.carried,
        Flags: holds.flags,
        Numbers: holds.numbers.map(([name, value]) => `${name} = ${value}`),
        Memories: holds.memories.map(([name, words]) => `${name}: ${words}`),
    };
    const shown = Object.entries(rows).filter(([, items]) => items.length);
    return (
        <div class="holdings" role="group" aria-label="What the story knows" tabIndex={0}>
            {holds.ended ? (
                <p class="ended">The end! Press Restart to play again.</p>
            ) : shown.length ? (
                shown.map(([label, items]) => (
                    <p key={label}>
                        <b>{label}</b> {items.map((item, index) => [<span key={index}>{item}</span>, " "])}
                    </p>
                ))
            ) : (
                <p class="hint">Flags, numbers and things carried show here.</p>
            )}
        </div>
    );
}
