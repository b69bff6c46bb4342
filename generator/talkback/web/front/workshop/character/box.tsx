// One box of the table.
import type { Cell } from "./sheet";

const NEAR_LIMIT = 10;

interface BoxProps {
    id: string;
    name: string;
    label: string;
    hint: string;
    limit: number;
    cell: Cell | undefined;
    notes: string;
    isWrong: boolean;
    type: (cell: Cell, text: string) => void;
    onKey: (event: KeyboardEvent) => void;
}

/** An unseen copy of the text makes the box grow, and shows the space that may end a Keyword. */
export function Box({ cell, limit, ...props }: BoxProps) {
    if (!cell) return null;
    const [, words, space, star] = /^(.*?)( ?)(\*?)$/s.exec(cell.text) ?? [];
    return (
        <span class={`box ${props.name.toLowerCase()}`}>
            <span class="copy" aria-hidden="true">
                {words}
                <u>{space}</u>
                {star}
                {"\u200b"}
            </span>
            <textarea
                id={props.id}
                rows={1}
                aria-label={props.label}
                aria-invalid={props.isWrong}
                aria-describedby={props.notes}
                placeholder={props.hint}
                autocapitalize="off"
                spellcheck={false}
                value={cell.text}
                onInput={(event) => props.type(cell, event.currentTarget.value)}
                onKeyDown={props.onKey}
            />
            {cell.text.length > limit - NEAR_LIMIT && (
                <small>
                    {cell.text.length} of {limit}
                </small>
            )}
        </span>
    );
}
