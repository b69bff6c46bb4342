// A story, as a kind of draft. Its desk is fetched when one is first opened.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { attempt } from "../../shared/messages";
import { type Sample, site } from "../../shared/site";
import { namedAfresh } from "../character/kind";
import type { Draft } from "../draft";
import type { Kind } from "../kinds";
import { language } from "./language";
import { aboutIn, isStory, linesIn, nameIn, withIncluded, withName } from "./text";

const TOPIC = `# One topic for a story that the whole class writes. Change it to something that you know about.
story ${site.templateName}

topic sharks
  # The topic comes up when a line has one of these.
  about shark, great white
  # Each offer is made once, in this order.
  offer Sharks are older than trees. Would you swim with one?
    when yes
      say You are braver than I am.
    when no
      say Nor would I. I can't even swim.
  offer A shark can get through thousands of teeth.
  when favourite
    say The hammerhead. It is good at putting up shelves.
`;

const samples = signal<Sample[]>([]);
const FetchedDesk = signal<ComponentType<{ draft: Draft }> | null>(null);

function Desk({ draft }: { draft: Draft }) {
    useEffect(() => attempt(async () => (FetchedDesk.value = (await import("./desk")).StoryDesk)), []);
    return FetchedDesk.value ? <FetchedDesk.value draft={draft} /> : <p class="opening">Opening the story…</p>;
}

export const story: Kind = {
    name: "story",
    ending: ".story",
    textLabel: "text",
    language,
    Desk,
    newOnes: [
        { label: "New story", text: () => namedAfresh(site.story.template) },
        { label: "New topic for the class", text: () => namedAfresh(TOPIC) },
    ],
    get samples() {
        return samples.value;
    },

    isOne: isStory,
    nameIn,
    withName,
    aboutIn,
    linesIn,
    withIncluded,
    placesBehind: ({ source }) => (source ? [`line ${source}`] : []),
    originOf: ({ source }) => (source ? `line ${source}` : "built in"),
};

attempt(async () => {
    const response = await fetch(site.story.samples).catch(() => null);
    if (!response?.ok) throw new Error("The sample stories could not be fetched. Reload the page to try again.");
    samples.value = (await response.json()) as Sample[];
});
