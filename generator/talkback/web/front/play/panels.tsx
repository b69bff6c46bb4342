// What stands beside and below the BBC.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/pixels";
import { Discs } from "./discs";
import { paper, printPaper, savePaper, tearOff } from "./paper";
import { TryThis, Welcome } from "./welcome";

export function Panels() {
    return (
        <>
            <div class="beside">
                {paper.value && <Printout text={paper.value} />}
                <Welcome />
                <TryThis />
            </div>
            <Discs />
        </>
    );
}

function Printout({ text }: { text: string }) {
    const roll = useRef<HTMLPreElement>(null);
    useLayoutEffect(() => roll.current?.scrollTo(0, roll.current.scrollHeight), [text]);
    return (
        <section class="card printout">
            <h2>
                <Icon name="paper" /> Printout
            </h2>
            <pre ref={roll} id="paper" tabIndex={0} aria-label="The printout">
                {text}
            </pre>
            <div class="buttons">
                <button onClick={printPaper}>Print</button>
                <button onClick={savePaper}>Save</button>
                <button onClick={tearOff}>Tear off</button>
            </div>
        </section>
    );
}
