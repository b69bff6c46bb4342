// The table's rows: Starters, or pairs, which can be filled in and put in order.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../shared/pixels";
import { site } from "../../shared/site";
import { unlessSecondTap } from "../../shared/taps";
import { Box } from "./box";
import type { Draft } from "../draft";
import { Findings, isBlank } from "../findings";
import type { Finding } from "../python/protocol";
import type { ListName, Sheet } from "./sheet";
import { withCell, withNewRow, withoutRow, withRowMoved } from "./sheet-edits";
import { spotlight } from "../spotlight";
import { isLit } from "./spotlight";

const { limits } = site;
const KINDS = {
    starters: {
        row: "Starter",
        most: limits.starters,
        columns: [{ name: "Starter", limit: limits.response, hint: "Something to say" }],
    },
    pairs: {
        row: "pair",
        most: limits.pairs.tube,
        columns: [
            { name: "Keyword", limit: limits.keyword, hint: "When I hear…" },
            { name: "Response", limit: limits.response, hint: "…I say" },
        ],
    },
};

let lists = 0;

export function Rows(props: { draft: Draft; sheet: Sheet; list: ListName; findingsAt: (place: string) => Finding[] }) {
    const { draft, sheet, list } = props;
    const [rows, kind] = [sheet[list], KINDS[list]];
    const drag = useSignal<{ from: number; to: number } | null>(null);
    const active = useSignal(-1);
    const element = useRef<HTMLOListElement>(null);
    const toFocus = useRef(""); // The control that takes the focus once the rows have been drawn again.
    const own = useMemo(() => `${list}${++lists}`, [list]); // Another view may have a table too.
    const idOf = (index: number, control: string | number) => `${own}-${index}-${control}`;

    useLayoutEffect(() => {
        if (toFocus.current) document.getElementById(toFocus.current)?.focus();
        toFocus.current = "";
    });
    useEffect(() => {
        const lit = [...(element.current?.querySelectorAll(".lit") ?? [])].at(-1);
        if (!document.activeElement?.closest(".sheet")) lit?.scrollIntoView({ block: "nearest" });
    }, [spotlight.value]);

    const change = (text: string, index: number, control: string | number) => {
        draft.change(text);
        [active.value, toFocus.current] = [index, index < 0 ? `${own}-add` : idOf(index, control)];
    };
    const add = (index: number) => {
        if (rows.length < kind.most) change(withNewRow(sheet, list, index), index, 0);
    };
    const move = (from: number, to: number, control: string | number) => {
        if (to >= 0 && to < rows.length && to !== from) change(withRowMoved(sheet, list, from, to), to, control);
    };
    const onKey = (event: KeyboardEvent, index: number, column: number) => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (event.altKey && step) move(index, index + step, column);
        else if (event.key !== "Enter" || event.isComposing) return;
        else if (column + 1 < kind.columns.length) document.getElementById(idOf(index, column + 1))?.focus();
        else if (index + 1 < rows.length) document.getElementById(idOf(index + 1, 0))?.focus();
        else if (rows[index]?.every(({ text }) => text)) add(index + 1);
        event.preventDefault();
    };
    const dragOver = (event: PointerEvent) => {
        const items = [...(element.current?.children ?? [])];
        const to = Math.max(
            0,
            items.findLastIndex((item) => item.getBoundingClientRect().top <= event.clientY),
        );
        if (!drag.value || to === drag.value.to) return;
        items[to + Math.sign(to - drag.value.to)]?.scrollIntoView({ block: "nearest" });
        drag.value = { ...drag.value, to };
    };
    const dragClass = (index: number) => {
        const { from = -1, to = -1 } = drag.value ?? {};
        return index === from ? "lifted" : index === to ? (to < from ? "drop-above" : "drop-below") : "";
    };

    return (
        <>
            <ol class={`rows ${list}`} ref={element}>
                {rows.map((row, index) => {
                    const findings = props.findingsAt(`${list} ${index}`);
                    const label = `${kind.row} ${index + 1}`;
                    const tool = (icon: "up" | "down" | "plus" | "bin", words: string, press: () => void) => (
                        <button
                            id={idOf(index, icon)}
                            class="small"
                            tabIndex={active.value === index ? 0 : -1}
                            aria-label={words}
                            title={words}
                            onClick={unlessSecondTap(press)}
                        >
                            <Icon name={icon} />
                        </button>
                    );
                    return (
                        <li
                            key={index}
                            class={`row ${isLit(row) ? "lit" : ""} ${active.value === index ? "active" : ""} ${dragClass(index)}`}
                            onFocusIn={() => (active.value = index)}
                        >
                            <span
                                class="number"
                                title="Drag to move"
                                onPointerDown={(event) => {
                                    event.currentTarget.setPointerCapture(event.pointerId);
                                    [drag.value, active.value] = [{ from: index, to: index }, index];
                                }}
                                onPointerMove={dragOver}
                                onPointerUp={() => drag.value && move(index, drag.value.to, "up")}
                                onLostPointerCapture={() => (drag.value = null)}
                            >
                                {index + 1}
                            </span>
                            {kind.columns.map(({ name, limit, hint }, column) => (
                                <Box
                                    key={name}
                                    {...{ name, limit, hint }}
                                    id={idOf(index, column)}
                                    label={list === "pairs" ? `${name} of ${label}` : label}
                                    cell={row[column]}
                                    notes={idOf(index, "findings")}
                                    isWrong={findings.some((each) => isWrongIn(each, name))}
                                    type={(cell, text) => draft.change(withCell(sheet, cell, text), true)}
                                    onKey={(event) => onKey(event, index, column)}
                                />
                            ))}
                            <span class="tools">
                                {tool("up", `Move ${label} up`, () => move(index, index - 1, "up"))}
                                {tool("down", `Move ${label} down`, () => move(index, index + 1, "down"))}
                                {tool("plus", `Add a ${kind.row} after ${label}`, () => add(index + 1))}
                                {tool("bin", `Delete ${label}`, () =>
                                    change(withoutRow(sheet, list, index), Math.min(index, rows.length - 2), "up"),
                                )}
                            </span>
                            <Findings id={idOf(index, "findings")} findings={findings} />
                        </li>
                    );
                })}
            </ol>
            <button id={`${own}-add`} class="add" disabled={rows.length >= kind.most} onClick={() => add(rows.length)}>
                <Icon name="plus" /> Add a {kind.row}
            </button>
        </>
    );
}

function isWrongIn(finding: Finding, column: string): boolean {
    const named = /Keyword|Response/.exec(finding.message)?.[0] ?? column;
    return finding.severity === "error" && !isBlank(finding) && named === column;
}
