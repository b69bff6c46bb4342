// The checker's findings, each beside the thing that it is about.
import type { Finding } from "./python/protocol";
import type { Sheet } from "./sheet";

/** "name", "starters", a row such as "pairs 0", or "top" for the rest. */
export function placeOf({ pair, kind, message, line }: Finding, sheet: Sheet): string {
    if (pair && pair <= sheet.pairs.length) return `pairs ${pair - 1}`;
    const starter = Number(/^Starter (\d+)/.exec(message)?.[1]);
    if (starter <= sheet.starters.length) return `starters ${starter - 1}`;
    if (kind === "no-starter") return "starters";
    return kind === "reserved-name" || line === sheet.keys.get("name")?.loc.start.line ? "name" : "top";
}

/** An empty box is something still to do, not a mistake. */
export const isBlank = ({ message }: Finding) => message.endsWith(" is blank");

export function sentence({ message }: Finding): string {
    return message.charAt(0).toUpperCase() + message.slice(1);
}

function inTableWords(finding: Finding): string {
    if (finding.kind === "no-starter") return "There is no Starter, so it cannot talk. Add one.";
    return sentence(finding) + (isBlank(finding) ? ": type something in it." : "");
}

export function Findings({ findings, id }: { findings: Finding[]; id?: string }) {
    return (
        <div class="findings" id={id}>
            {findings.map((finding) => (
                <p class={`finding ${isBlank(finding) ? "blank" : finding.severity}`} key={finding.message}>
                    {inTableWords(finding)}
                </p>
            ))}
        </div>
    );
}
