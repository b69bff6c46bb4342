// Starts Play at once, and fetches the Workshop when it is first wanted.
import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { playFile, switchOn } from "./play/controls";
import { typist } from "./play/game";
import { focusScreen, keepAboveKeyboard, Keypad } from "./play/keypad";
import { listen } from "./play/keys";
import { Picture } from "./play/monitor";
import { Panels } from "./play/panels";
import { isDiscName } from "./shared/files";
import { ask, attempt, Messages } from "./shared/messages";
import { Icon } from "./shared/pixels";
import { forgetEverything, sayIfBlocked } from "./shared/storage";
import { hasWorkshop, show, view } from "./shared/view";

declare const WITH_WORKSHOP: boolean;

function part(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no ${id}.`);
    return element;
}

function fill(id: string, contents: VNode): void {
    part(id).replaceChildren();
    render(contents, part(id));
}

async function forget(): Promise<void> {
    const text = "This wipes every character, draft and disc that Talkback has kept in this browser, for everybody.";
    if (await ask({ title: "Forget everything?", text, yes: "Yes, forget it all", no: "No, keep it" }))
        forgetEverything();
}

function Navigation() {
    return (
        <>
            {hasWorkshop && (
                <nav aria-label="Talkback">
                    <a href="#play" aria-current={view.value === "play" && "page"}>
                        <Icon name="screen" /> Play
                    </a>
                    <a href="#workshop" aria-current={view.value === "workshop" && "page"}>
                        <Icon name="pencil" /> Workshop
                    </a>
                </nav>
            )}
            <button class="quiet" onClick={() => attempt(forget)}>
                <Icon name="bin" /> Forget everything
            </button>
        </>
    );
}

async function fetchWorkshop() {
    // Tested by name, so that the bundler leaves the Workshop out of the offline page.
    const module = WITH_WORKSHOP ? await import("./workshop/workshop").catch(() => null) : null;
    if (!module) throw new Error("The Workshop could not be fetched. Check the connection, then reload the page.");
    fill("workshop", <module.Workshop />);
    return module;
}

let workshop: ReturnType<typeof fetchWorkshop> | undefined;

async function openDropped(files: File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    const isText = /\.(toml|txt|csv|xlsx?|ods)$/i.test(first.name);
    if (!hasWorkshop || (view.value === "play" && (isDiscName(first.name) || !isText))) return playFile(first);
    show("workshop");
    await (await (workshop ??= fetchWorkshop())).openFiles(files);
}

fill("navigation", <Navigation />);
fill("picture", <Picture />);
fill("keypad", <Keypad />);
fill("panels", <Panels />);
fill("messages", <Messages />);
sayIfBlocked();
keepAboveKeyboard(part("micro"));

const isPlaying = () => view.value === "play";
listen(part("keys") as HTMLTextAreaElement, typist, () => isPlaying() && !document.querySelector("dialog[open]"));
switchOn(isPlaying);
effect(() => {
    [part("play").hidden, part("workshop").hidden] = [!isPlaying(), isPlaying()];
    if (isPlaying()) focusScreen();
    else attempt(() => (workshop ??= fetchWorkshop()));
});

document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener(
    "drop",
    (event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (!files.length) return;
        event.preventDefault();
        attempt(() => openDropped(files));
    },
    { capture: true },
);
