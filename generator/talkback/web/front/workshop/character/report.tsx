// The report of `talkback check A B`.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Modal, tellFailure } from "../../shared/messages";
import { Face } from "../../shared/pixels";
import { countOf } from "../../shared/words";
import type { Draft } from "../draft";
import { Leads } from "./leads";
import { python } from "../python/client";
import type { Side, Source, Together, WrittenLine } from "../python/protocol";
import { Tabs } from "../tabs";
import { requireSound } from "../to-disc";

export function Report({ draft, partner, close }: { draft: Draft; partner: Source; close: () => void }) {
    const result = useSignal<Together | null>(null);
    const way = useSignal<0 | 1>(0);
    useEffect(() => {
        requireSound(draft)
            .then(async () => (result.value = await python("character.pairing.together", draft.source, partner)))
            .catch((failure: unknown) => {
                close();
                tellFailure(failure);
            });
    }, []);
    const together = result.value;
    if (!together)
        return (
            <Modal title="How do they get on?" close={close}>
                <p role="status">They are having a long talk in private…</p>
                <progress aria-label="Letting them talk" />
            </Modal>
        );
    const { sides, loops, leads, warnings } = together;
    const [a, b] = sides;
    return (
        <Modal title={`How ${a.name} and ${b.name} get on`} wide close={close}>
            {together.cut_short && (
                <p class="finding warning">
                    Their replies are so much work that they tried only {countOf(together.lines_rehearsed, "line")}.
                </p>
            )}
            <div class="sides">
                <SideCard side={a} other={b} warnings={warnings[0]} />
                <SideCard side={b} other={a} warnings={warnings[1]} />
            </div>
            <Fold title={["loop", " that they get stuck in"]} count={loops.length}>
                <p class="hint">
                    A closing sequence should loop. To break any other, give one of its Keywords another Response.
                </p>
                {loops.map(({ lines }, index) => (
                    <p class="loop" key={index}>
                        {lines.join("\n")}
                    </p>
                ))}
            </Fold>
            <header>
                <h3>Which Responses lead to which Keywords?</h3>
                <Tabs
                    label="Who is speaking"
                    chosen={way}
                    tabs={[
                        [0, `${a.name} to ${b.name}`],
                        [1, `${b.name} to ${a.name}`],
                    ]}
                />
            </header>
            <Leads leads={leads[way.value]} speaker={sides[way.value].name} listener={way.value ? a : b} />
        </Modal>
    );
}

/** What is counted, and the words after it. */
type Title = [string, string];

function Fold({ title: [thing, rest], count, children }: { title: Title; count: number; children: ComponentChildren }) {
    const title = `${thing}${count === 1 ? "" : "s"}${rest}`;
    if (!count)
        return (
            <p class="fold">
                <b class="count none">0</b> {title}
            </p>
        );
    return (
        <details class="fold">
            <summary>
                <b class="count">{count}</b> {title}
            </summary>
            {children}
        </details>
    );
}

function Lines({ title, lines }: { title: Title; lines: WrittenLine[] }) {
    return (
        <Fold title={title} count={lines.length}>
            <ul>
                {lines.map(({ place, text, why }) => (
                    <li key={place}>
                        <b>{place}</b> {text} {why && <span class="hint">({why})</span>}
                    </li>
                ))}
            </ul>
        </Fold>
    );
}

function SideCard({ side, other, warnings }: { side: Side; other: Side; warnings: string[] }) {
    const percent = Math.round(side.starter_share * 100);
    return (
        <section class="side">
            <h3>
                <Face name={side.name} /> {side.name}
            </h3>
            <p>
                Falls back on a Starter for <b>{percent}%</b> of its lines.
            </p>
            <progress max={100} value={100 - percent} aria-label="Lines that came from a pair" />
            {warnings.map((warning) => (
                <p class="finding warning" key={warning}>
                    {warning}
                </p>
            ))}
            {side.keywords_left_out > 0 && (
                <p class="finding warning">
                    With so much to search, this leaves out {countOf(side.keywords_left_out, "Keyword")}.
                </p>
            )}
            {!other.keywords_left_out && (
                <Lines title={["line", ` with no Keyword of ${other.name}'s`]} lines={side.trigger_nothing} />
            )}
            <Lines title={["Response", " never reached"]} lines={side.never_reached} />
            <Fold title={["Keyword", ""]} count={side.keywords.length}>
                <table>
                    <thead>
                        <tr>
                            <th>Keyword</th>
                            <th>In {other.name}'s lines</th>
                            <th>Responses</th>
                        </tr>
                    </thead>
                    <tbody>
                        {side.keywords.map(({ keyword, occurs, responses }) => (
                            <tr key={keyword}>
                                <td>{keyword.replace(/ $/, "␣")}</td>
                                <td>{occurs}</td>
                                <td>{responses}</td>
                            </tr>
                        ))}
                    </tbody>
                </table>
            </Fold>
        </section>
    );
}
