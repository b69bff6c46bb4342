// Starts Play at once, and fetches each other view when it is first wanted.
import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { keyboard, playFiles, switchOn } from "./play/controls";
import { focusScreen, keepAboveKeyboard, Keypad } from "./play/keypad";
import { listen } from "./play/keys";
import { Picture } from "./play/monitor";
import { Panels } from "./play/panels";
import { isDiscName } from "./shared/files";
import { ask, attempt, Messages } from "./shared/messages";
import { Icon } from "./shared/pixels";
import { forgetEverything, sayIfBlocked } from "./shared/storage";
import { hasWorkshop, otherViews, show, view } from "./shared/view";
import { type ViewModule, VIEWS } from "./views";

declare const WITH_WORKSHOP: boolean;

// Tested by name, so that the bundler leaves the other views out of the offline page.
const views = WITH_WORKSHOP ? VIEWS : {};
const fetched = new Map<string, Promise<ViewModule>>();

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
    const links = Object.entries({ play: { label: "Play", icon: "screen" as const }, ...views });
    return (
        <>
            {hasWorkshop && (
                <nav aria-label="Talkback">
                    {links.map(([name, { label, icon }]) => (
                        <a key={name} href={`#${name}`} aria-current={view.value === name && "page"}>
                            <Icon name={icon} /> {label}
                        </a>
                    ))}
                </nav>
            )}
            <button class="quiet" onClick={() => attempt(forget)}>
                <Icon name="bin" /> <span>Forget everything</span>
            </button>
        </>
    );
}

async function fetchView(name: string): Promise<ViewModule> {
    fill(name, <p class="opening">Opening…</p>);
    const module = await views[name]?.fetch().catch(() => null);
    if (!module) throw new Error("That part could not be fetched. Check the connection, then reload the page.");
    render(<module.View />, part(name));
    return module;
}

function moduleOf(name: string): Promise<ViewModule> {
    const module = fetched.get(name) ?? fetchView(name);
    fetched.set(name, module);
    return module;
}

/** Play takes the discs that are dropped on it, and passes text and tables on to the Workshop. */
async function openDropped(files: File[]): Promise<void> {
    const isForPlay = ({ name }: File) =>
        !hasWorkshop || isDiscName(name) || !/\.(toml|story|txt|csv|xlsx?|ods|zip)$/i.test(name);
    const discs = view.value === "play" ? files.filter(isForPlay) : [];
    const others = files.filter((file) => !discs.includes(file));
    if (discs.length) await playFiles(discs);
    if (!others.length) return;
    if (view.value === "play" || !(await moduleOf(view.value)).openFiles) show("workshop");
    await (await moduleOf(view.value)).openFiles?.(others);
}

function start(): void {
    otherViews.value = Object.keys(views);
    part("play").after(...otherViews.value.map((id) => Object.assign(document.createElement("main"), { id })));
    fill("navigation", <Navigation />);
    fill("picture", <Picture />);
    fill("keypad", <Keypad />);
    fill("panels", <Panels />);
    fill("messages", <Messages />);
    sayIfBlocked();
    keepAboveKeyboard(part("micro"));

    const isPlaying = () => view.value === "play";
    const isListening = () => isPlaying() && !document.querySelector("dialog[open]");
    listen(part("keys") as HTMLTextAreaElement, keyboard, isListening);
    switchOn(isPlaying);
    effect(() => {
        const shown = view.value;
        for (const name of ["play", ...Object.keys(views)]) part(name).hidden = name !== shown;
        if (isPlaying()) focusScreen();
        else attempt(() => moduleOf(shown));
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
}

if (!document.documentElement.classList.contains("too-old")) start();
