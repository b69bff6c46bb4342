// Runs Talkback's Python in Pyodide, away from the page.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Bytes, gunzip } from "../../shared/bytes";
import type { Part } from "../../shared/site";
import type { FromWorker, Parts, ToWorker } from "./protocol";

type Answer = (name: string, json: string) => string;

const send = (message: FromWorker) => self.postMessage(message);
let started: Promise<Answer> | undefined;

async function fetchAll({ wasm, library, ours }: Parts): Promise<[Bytes, Bytes, Bytes]> {
    const total = wasm.size + library.size + ours.size;
    let arrived = 0;
    const fetchPart = async ({ path, size }: Part) => {
        const response = await fetch(path);
        if (!response.ok || !response.body) throw new Error(`${path} is missing from the site`);
        const counter = new TransformStream<Bytes, Bytes>({
            transform(chunk, controller) {
                send({ stage: "fetching", share: (arrived += chunk.length) / total });
                controller.enqueue(chunk);
            },
        });
        const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
        if (bytes.length !== size) throw new Error(`${path} did not arrive whole`);
        return bytes;
    };
    return Promise.all([fetchPart(wasm), fetchPart(library), fetchPart(ours)]);
}

async function start(parts: Parts): Promise<Answer> {
    const [wasm, library, ours] = await fetchAll(parts);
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
    pyodide.unpackArchive(ours, "zip", { extractDir: "/talkback" });
    const answer = pyodide.runPython(`
import sys
sys.path.append("/talkback")
from talkback.web.desk.requests import answer
import talkback.web.desk.talking
answer`) as Answer;
    send({ stage: "ready" });
    return answer;
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if ("parts" in data) {
        started = start(data.parts);
        started.catch((failure: unknown) =>
            send({ stage: "failed", cause: failure instanceof Error ? failure.message : "" }),
        );
        return;
    }
    try {
        if (started) send({ id: data.id, json: (await started)(data.name, data.json) });
    } catch (failure) {
        const cause = String(failure).trim().split("\n").at(-1) ?? "";
        send({ id: data.id, json: JSON.stringify({ error: `The Workshop could not do that (${cause}).` }) });
    }
};
