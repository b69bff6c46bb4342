import type { Signal } from "@preact/signals";

export function Tabs<Value extends string | number>(props: {
    label: string;
    chosen: Signal<Value>;
    tabs: [Value, string][];
}) {
    return (
        <div class="tabs" role="group" aria-label={props.label}>
            {props.tabs.map(([value, words]) => (
                <button
                    key={value}
                    aria-pressed={props.chosen.value === value}
                    onClick={() => (props.chosen.value = value)}
                >
                    {words}
                </button>
            ))}
        </div>
    );
}
