// The map of a story's rooms and topics. Each is a button that goes to its source.
import { useSignal } from "@preact/signals";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { layOut, plainest, type Spot } from "./layout";
import type { Place, StoryMap, Way } from "./protocol";

// In pixels: a unit of the layout, and a place's box.
const [ACROSS, DOWN, WIDTH, HEIGHT] = [160, 84, 104, 38];
const LABEL_GAP = 11;
const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};

const spaced = (name: string) => name.replaceAll("_", " ");
const shortly = (direction: string) =>
    direction.replace(/north|south|east|west/g, (way) => way.charAt(0).toUpperCase());

interface MapProps {
    map: StoryMap;
    /** The room and the topic that the chat is in. */
    here: string[];
    goTo: (name: string) => void;
}

export function MapView({ map: { places, ways }, here, goTo }: MapProps) {
    const joined = new Set(ways.flatMap(({ from, to }) => [from, to]));
    const lines = plainest(ways);
    const drawn = places.filter(({ name }) => joined.has(name));
    const spots = useMemo(
        () =>
            layOut(
                drawn.map(({ name }) => name),
                lines,
            ),
        [JSON.stringify(lines)],
    );
    const holder = useRef<HTMLDivElement>(null);
    const focused = useSignal("");
    const arrowhead = useId();
    // The whole map is one stop for Tab, and the arrow keys move within it.
    const stop =
        places.find(({ name }) => name === focused.value) ?? places.find(({ isStart }) => isStart) ?? places[0];
    useEffect(() => centre(holder.current), [here.join(), places.length > 0]);
    if (!places.length) return <p class="hint">Write a room or a topic, and it appears here.</p>;

    const button = (place: Place) => {
        const spot = spots.get(place.name);
        const exits = ways.filter(({ from }) => from === place.name);
        const about = [
            place.has.join(", "),
            ...exits.map(({ direction, to }) => `${direction || "go"} to ${spaced(to)}`),
        ];
        return (
            <button
                key={place.name}
                class={`place is-${place.kind}`}
                style={spot && { left: spot.x * ACROSS, top: spot.y * DOWN, width: WIDTH, height: HEIGHT }}
                tabIndex={place === stop ? 0 : -1}
                aria-label={`${place.kind} ${spaced(place.name)}`}
                aria-current={here.includes(place.name) && "location"}
                title={[spaced(place.name), ...about].filter(Boolean).join("\n")}
                onFocus={() => (focused.value = place.name)}
                onClick={() => goTo(place.name)}
            >
                <span>
                    {place.isStart && "★ "}
                    {spaced(place.name)}
                </span>
                <small>{place.has.join(", ")}</small>
            </button>
        );
    };
    const most = (along: "x" | "y") => Math.max(...[...spots.values()].map((spot) => spot[along]));
    const size = { width: most("x") * ACROSS + WIDTH, height: most("y") * DOWN + HEIGHT };
    return (
        <div class="map" role="group" aria-label="The map. Arrow keys move about it" ref={holder} onKeyDown={moveFocus}>
            {drawn.length > 0 && (
                <div class="drawn" style={size}>
                    <svg {...size} aria-hidden="true">
                        <marker id={arrowhead} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="4" orient="auto">
                            <path d="M0 0L8 4L0 8z" />
                        </marker>
                        {lines.map((way, index) => (
                            <WayView key={index} {...{ way, ways, spots, arrowhead }} />
                        ))}
                    </svg>
                    {drawn.map(button)}
                </div>
            )}
            <div class="loose">{places.filter(({ name }) => !joined.has(name)).map(button)}</div>
        </div>
    );
}

/** A way that can be walked back is drawn only as far as the middle, where the other meets it. */
function WayView(props: { way: Way; ways: Way[]; spots: Map<string, Spot>; arrowhead: string }) {
    const { way, ways, spots } = props;
    const [start, end] = [spots.get(way.from), spots.get(way.to)];
    if (!start || !end) return null;
    const [across, down] = [(end.x - start.x) * ACROSS, (end.y - start.y) * DOWN];
    const along = (share: number) => [
        start.x * ACROSS + WIDTH / 2 + across * share,
        start.y * DOWN + HEIGHT / 2 + down * share,
    ];
    const inBox = Math.min(WIDTH / 2 / Math.abs(across), HEIGHT / 2 / Math.abs(down));
    const isOneWay = !ways.some(({ from, to }) => from === way.to && to === way.from);
    const [x, y] = along(inBox + LABEL_GAP / Math.hypot(across, down));
    return (
        <>
            <polyline
                class={way.isSure ? "" : "unsure"}
                points={[...along(inBox), ...along(isOneWay ? 1 - inBox : 0.5)].join(" ")}
                marker-end={isOneWay ? `url(#${props.arrowhead})` : undefined}
            />
            <text x={x} y={y}>
                {shortly(way.direction)}
            </text>
        </>
    );
}

function middleOf(element: Element): [number, number] {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
}

/** Only the map moves: the page must stay where the person is typing. */
function centre(map: HTMLElement | null): void {
    const place = map?.querySelector("[aria-current=location]") ?? map?.querySelector("[tabindex='0']");
    if (!map || !place) return;
    const [[x, y], [mapX, mapY]] = [middleOf(place), middleOf(map)];
    map.scrollBy(x - mapX, y - mapY);
}

/** To the nearest place that lies that way. Page Down and Page Up go through them all in order. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const all = [...event.currentTarget.querySelectorAll<HTMLElement>(".place")];
    const [present, arrow] = [all.find((place) => place === event.target), ARROWS[event.key]];
    if (!present || !(arrow || event.key.startsWith("Page"))) return;
    event.preventDefault();
    if (!arrow) return all.at((all.indexOf(present) + (event.key === "PageDown" ? 1 : -1)) % all.length)?.focus();
    const [fromX, fromY] = middleOf(present);
    const costs = all.map((place) => {
        const [x, y] = middleOf(place);
        const ahead = (x - fromX) * arrow[0] + (y - fromY) * arrow[1];
        const aside = Math.abs((x - fromX) * arrow[1] - (y - fromY) * arrow[0]);
        return ahead > HEIGHT / 2 ? ahead + 3 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) all[costs.indexOf(least)]?.focus();
}
