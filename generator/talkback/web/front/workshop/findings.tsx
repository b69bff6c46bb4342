// The checker's findings, each beside the thing that it is about.
import type { Finding } from "./python/protocol";
import type { Sheet } from "./character/sheet";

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

/** With the fix spelt out, where the checker leaves it to be understood. */
export function sentence({ message }: Finding, toAddBook = "add it under Books, below the writing"): string {
    const book = /^there is no book (\S+)/.exec(message)?.[1];
    if (book) return `There is no book ${book}: ${toAddBook}`;
    const [, length, most] = /is (\d+) characters long; the most is (\d+)$/.exec(message) ?? [];
    const fix = length
        ? `: take out ${Number(length) - Number(most)}`
        : message.endsWith("cannot show")
          ? ": take it out"
          : "";
    return message.charAt(0).toUpperCase() + message.slice(1) + fix;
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
