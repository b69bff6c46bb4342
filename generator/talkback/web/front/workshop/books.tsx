// A character's books: tables from a spreadsheet, in which it looks things up.
import type { VNode } from "preact";
import { FileButton } from "../shared/files";
import { ask, attempt, tellProblems } from "../shared/messages";
import { Icon } from "../shared/pixels";
import type { Draft } from "./draft";
import { readFiles } from "./intake";
import type { Books } from "./python/protocol";

export async function addBooks(draft: Draft, fresh: Books): Promise<void> {
    const held = new Map(Object.entries(draft.books.value));
    const changed = Object.entries(fresh)
        .filter(([name, csv]) => (held.get(name) ?? csv) !== csv)
        .map(([name]) => name)
        .join(" and ");
    const text = `${draft.name.value} already has a different book with that name.`;
    if (changed && !(await ask({ title: `Replace ${changed}?`, text, yes: "Replace it", no: "Keep the old one" })))
        return;
    await draft.setBooks({ ...draft.books.value, ...fresh });
}

/** The books in these files. The person is told of any file that is not one. */
export async function readBooks(files: File[]): Promise<Books> {
    const { books, works, discs, problems } = await readFiles(files);
    tellProblems([...problems, ...[...works, ...discs].map(({ file }) => `${file.name} is not a spreadsheet.`)]);
    return books;
}

async function removeBook(draft: Draft, name: string): Promise<void> {
    const text = "Undo will not bring it back. Your spreadsheet's file stays as it is.";
    if (!(await ask({ title: `Remove the book ${name}?`, text, yes: "Remove it", no: "Keep it" }))) return;
    await draft.setBooks(Object.fromEntries(Object.entries(draft.books.value).filter(([other]) => other !== name)));
}

const inPairs = (name: string) => (
    <>
        To use it, tick Scripted and add the pair <kbd>=thing</kbd> <kbd>&lt;{name}</kbd>. Then <kbd>#thing</kbd> hears
        any row's name.
    </>
);

export function BookShelf({ draft, howToUse = inPairs }: { draft: Draft; howToUse?: (name: string) => VNode }) {
    const used = draft.verdict.value?.books ?? [];
    const own = Object.keys(draft.books.value);
    return (
        <>
            <header>
                <h3>Books</h3>
                <p class="hint">Tables that it looks things up in.</p>
            </header>
            <ul class="books">
                {[...new Set([...used.map(({ name }) => name), ...own])].map((name) => {
                    const book = used.find((each) => each.name === name);
                    return (
                        <li key={name}>
                            <b>{name}</b>
                            {book ? (
                                <span>
                                    {book.rows} rows of {book.columns.join(", ")}
                                </span>
                            ) : (
                                <span>{howToUse(name)}</span>
                            )}
                            {own.includes(name) && (
                                <button
                                    class="small"
                                    aria-label={`Remove the book ${name}`}
                                    onClick={() => attempt(() => removeBook(draft, name))}
                                >
                                    <Icon name="bin" />
                                </button>
                            )}
                        </li>
                    );
                })}
            </ul>
            <FileButton class="add" open={async (files) => addBooks(draft, await readBooks(files))}>
                <Icon name="plus" /> Add a spreadsheet
            </FileButton>
        </>
    );
}
