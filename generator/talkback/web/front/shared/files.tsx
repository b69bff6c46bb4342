// Files in and out of the page.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Bytes } from "./bytes";
import { attempt } from "./messages";
import { site } from "./site";

const DOWNLOAD_MILLISECONDS = 60_000;

export const isDiscName = (name: string) => /\.[sd]sd$/i.test(name);

/** A file's bytes, or of one that is over the limit just enough for it to be refused. */
export async function bytesOf(file: File, limit = site.limits.file): Promise<Bytes> {
    try {
        return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
    } catch {
        throw new Error(`${file.name}: it cannot be read`);
    }
}

export function download(name: string, contents: Bytes | string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export function FileButton(props: { class?: string; open: (files: File[]) => unknown; children: ComponentChildren }) {
    const input = useRef<HTMLInputElement>(null);
    const chosen = (element: HTMLInputElement) => {
        const files = [...(element.files ?? [])];
        element.value = "";
        if (files.length) attempt(() => props.open(files));
    };
    return (
        <>
            <button class={props.class} onClick={() => input.current?.click()}>
                {props.children}
            </button>
            <input ref={input} type="file" multiple hidden onChange={(event) => chosen(event.currentTarget)} />
        </>
    );
}
