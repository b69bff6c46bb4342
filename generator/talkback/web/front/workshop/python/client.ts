// The page's end of the worker.
import { signal } from "@preact/signals";
import { site } from "../../shared/site";
import type { FromWorker, KindRequests, Progress, Requests, ToWorker } from "./protocol";

export const progress = signal<Progress>({ stage: "fetching", share: 0 });

/** What has been asked and not yet answered. It is asked again of a new worker. */
const unanswered = new Map<number, { request: ToWorker; settle: (json: string) => void }>();
let worker: Worker | undefined;
let lastId = 0;

export function startPython(): void {
    worker?.terminate();
    progress.value = { stage: "fetching", share: 0 };
    const started = (worker = new Worker(site.python.worker, { type: "module" }));
    started.onerror = () => (progress.value = { stage: "failed", cause: "its script could not be fetched" });
    started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("stage" in data) progress.value = data;
        else if (progress.value.stage === "ready") {
            unanswered.get(data.id)?.settle(data.json);
            unanswered.delete(data.id);
        }
    };
    started.postMessage({ ...site.python, page: location.href } satisfies ToWorker);
    for (const { request } of unanswered.values()) started.postMessage(request);
}

/** Starts Python ahead of the first request, unless it has been started. */
export function wakePython(): void {
    if (!worker) startPython();
}

/** Fails with the message that the command would give. */
export function python<Name extends keyof Requests>(
    name: Name,
    ...values: Parameters<Requests[Name]>
): Promise<ReturnType<Requests[Name]>> {
    return request(name, values);
}

/** Asks the Python of one kind of draft. */
export function pythonOf<Name extends keyof KindRequests>(
    kind: { name: string },
    name: Name,
    ...values: Parameters<KindRequests[Name]>
): Promise<ReturnType<KindRequests[Name]>> {
    return request(`${kind.name}.${name}`, values);
}

async function request<Value>(name: string, values: unknown[]): Promise<Value> {
    wakePython();
    const request = { id: ++lastId, name, json: JSON.stringify(values) };
    const json = await new Promise<string>((settle) => {
        unanswered.set(request.id, { request, settle });
        worker?.postMessage(request);
    });
    const reply = JSON.parse(json) as { value: Value; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value;
}
