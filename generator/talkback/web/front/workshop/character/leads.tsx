// The picture of which of one character's Responses set off which of the other's Keywords.
import type { Lead, Side } from "../python/protocol";

const ROW = 40;
const COLOURS = ["cyan", "green", "magenta", "orange", "yellow"];

const sourceOf = ({ place, text }: Lead) => `${place} ${text}`;

/** Each Response stands beside the Keyword that it most often sets off, so that few lines cross. */
function layOut(leads: Lead[], listener: Side) {
    const likeliest = leads.filter(
        (lead, index) => leads.findIndex((other) => sourceOf(other) === sourceOf(lead)) === index,
    );
    const used = [...listener.keywords.map(({ keyword }) => keyword), null].filter((keyword) =>
        leads.some((lead) => lead.keyword === keyword),
    );
    const rows: (Lead | null)[] = [];
    const keywords = used.map((keyword, index) => {
        const group = likeliest.filter((lead) => lead.keyword === keyword);
        const members = group.length ? group : [null];
        const row = rows.length + (members.length - 1) / 2;
        rows.push(...members);
        return { keyword, row, colour: keyword === null ? "case" : (COLOURS[index % COLOURS.length] ?? "") };
    });
    return { rows, keywords };
}

export function Leads({ leads, speaker, listener }: { leads: Lead[]; speaker: string; listener: Side }) {
    const { rows, keywords } = layOut(leads, listener);
    const middle = (row: number) => (row + 0.5) * ROW;
    const named = (keyword: string | null) => keyword ?? "no Keyword";
    const targetsOf = (lead: Lead) =>
        leads.filter((other) => sourceOf(other) === sourceOf(lead)).map(({ keyword }) => named(keyword));
    return (
        <div class="leads" style={{ "--row": `${ROW}px` }}>
            <b>{speaker} says…</b>
            <span />
            <b>…and {listener.name} spots</b>
            <ul>
                {rows.map((lead, row) => (
                    <li key={row} title={lead?.text}>
                        {lead && (
                            <span>
                                <b>{lead.place}</b> {lead.text}
                                <span class="unseen"> leads to {targetsOf(lead).join(", ")}</span>
                            </span>
                        )}
                    </li>
                ))}
            </ul>
            <svg
                viewBox={`0 0 100 ${rows.length * ROW}`}
                height={rows.length * ROW}
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                {leads.map((lead, index) => {
                    const target = keywords.find(({ keyword }) => keyword === lead.keyword);
                    const from = middle(rows.findIndex((row) => row && sourceOf(row) === sourceOf(lead)));
                    const to = middle(target?.row ?? 0);
                    const style = {
                        stroke: `var(--${target?.colour ?? "case"})`,
                        strokeWidth: 1.5 + Math.log2(lead.times),
                    };
                    return <path key={index} d={`M0 ${from}C50 ${from} 50 ${to} 100 ${to}`} style={style} />;
                })}
            </svg>
            <div aria-hidden="true">
                {keywords.map(({ keyword, row, colour }) => (
                    <span
                        class="spotted"
                        key={named(keyword)}
                        style={{ top: row * ROW, background: `var(--${colour})` }}
                    >
                        {named(keyword)}
                    </span>
                ))}
            </div>
            <p>From their trial dialogues. The thicker the line, the more often it happened.</p>
        </div>
    );
}
