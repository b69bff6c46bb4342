// Runs Talkback's Python in Pyodide, away from the page.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Bytes, gunzip } from "../../shared/bytes";
import type { Downloads, Part } from "../../shared/site";
import type { FromWorker, ToWorker } from "./protocol";

type Answer = (name: string, json: string) => Promise<string>;

const send = (message: FromWorker) => self.postMessage(message);
const fetchFromSite = self.fetch.bind(self);
let started: Promise<Answer> | undefined;
let turn: Promise<unknown> = Promise.resolve();

async function fetchPart({ path, size }: Part, page: string, count?: (bytes: number) => void): Promise<Bytes> {
    const response = await fetchFromSite(new URL(path, page));
    if (!response.ok || !response.body) throw new Error(`${path} is missing from the site`);
    const counter = new TransformStream<Bytes, Bytes>({
        transform(chunk, controller) {
            count?.(chunk.length);
            controller.enqueue(chunk);
        },
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    if (bytes.length !== size) throw new Error(`${path} did not arrive whole`);
    return bytes;
}

async function start({ parts, extras }: Downloads, page: string): Promise<Answer> {
    const total = parts.wasm.size + parts.library.size + parts.ours.size;
    let arrived = 0;
    const get = (part: Part) =>
        fetchPart(part, page, (bytes) => send({ stage: "fetching", share: (arrived += bytes) / total }));
    const [wasm, library, ours] = await Promise.all([get(parts.wasm), get(parts.library), get(parts.ours)]);
    send({ stage: "starting" });
    // Pyodide fetches its two files by name. It gets them from here, and can reach nothing else.
    const module = await gunzip(wasm);
    self.fetch = (url) => {
        const isModule = (url instanceof Request ? url.url : url.toString()).endsWith(".wasm");
        return Promise.resolve(
            new Response(isModule ? module : library, { headers: { "Content-Type": "application/wasm" } }),
        );
    };
    const pyodide = await loadPyodide({
        indexURL: new URL(".", location.href).href,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        createPyodideModule,
    });
    const unpack = (archive: Bytes) => pyodide.unpackArchive(archive, "zip", { extractDir: "/talkback" });
    unpack(ours);
    const answerNow = pyodide.runPython(`
import sys
sys.path.append("/talkback")
from talkback.web.desk.requests import answer
import talkback.web.desk.character.writing
answer`) as (name: string, json: string) => string;
    send({ stage: "ready" });

    const unfetched = new Set(extras);
    return async function answer(name, json): Promise<string> {
        const reply = answerNow(name, json);
        const missing = /^\{"missing": "(\w+)"/.exec(reply)?.[1];
        if (!missing) return reply;
        const extra = [...unfetched].find(({ imports }) => imports.includes(missing));
        if (!extra) throw new Error(`the site has no ${missing}`);
        unpack(await fetchPart(extra, page));
        unfetched.delete(extra);
        return answer(name, json);
    };
}

async function reply(id: number, name: string, json: string): Promise<void> {
    try {
        if (started) send({ id, json: await (await started)(name, json) });
    } catch (failure) {
        const cause = String(failure).trim().split("\n").at(-1) ?? "";
        send({ id, json: JSON.stringify({ error: `The Workshop could not do that (${cause}).` }) });
    }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ("parts" in data) {
        started = start(data, data.page);
        started.catch((failure: unknown) =>
            send({ stage: "failed", cause: failure instanceof Error ? failure.message : "" }),
        );
    } else turn = turn.then(() => reply(data.id, data.name, data.json)); // In order, even if one waits for a library.
};
