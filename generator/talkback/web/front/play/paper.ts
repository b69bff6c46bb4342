// The printer's paper. It holds what a person typed, so it lasts only as long as their dialogue.
import { signal } from "@preact/signals";
import { download } from "../shared/files";
import { ask } from "../shared/messages";

const RULE = `${"- ".repeat(16).trim()}\n`;

export const paper = signal("");
let lastKept = "";

export const isPaperAtRisk = () => paper.value !== "" && paper.value !== lastKept;

export function tearOff(): void {
    paper.value = lastKept = "";
}

/** Parts one dialogue from the next, when the same person starts it again. */
export function ruleOff(): void {
    if (paper.value && !paper.value.endsWith(RULE)) paper.value += RULE;
}

export function savePaper(): void {
    download("talkback-printout.txt", (lastKept = paper.value));
}

export function printPaper(): void {
    lastKept = paper.value;
    window.print();
}

export async function mayLosePaper(): Promise<boolean> {
    if (!isPaperAtRisk()) return true;
    return ask({
        title: "Keep your printout?",
        text: "It goes when you leave this dialogue, so that the next person cannot read it.",
        first: [
            { label: "Save it", run: savePaper },
            { label: "Print it", run: printPaper },
        ],
        yes: "Throw it away",
        no: "Go back",
    });
}
