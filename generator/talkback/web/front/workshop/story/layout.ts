// Where each room or topic goes on the map. One unit is the room that a place needs, across or down.
import { forceCollide, forceLink, forceSimulation, type SimulationNodeDatum } from "d3-force";
import type { Way } from "./protocol";

export interface Spot extends SimulationNodeDatum {
    name: string;
    x: number;
    y: number;
}

type Step = readonly [x: number, y: number];

// Up, down, in and out lie between the points of the compass, so that they hide no other exit.
const STEPS: Record<string, Step> = {
    north: [0, -1],
    northeast: [1, -1],
    east: [1, 0],
    southeast: [1, 1],
    south: [0, 1],
    southwest: [-1, 1],
    west: [-1, 0],
    northwest: [-1, -1],
    up: [0.55, -1],
    down: [-0.55, 1],
    in: [1, 0.55],
    out: [-1, -0.55],
};
const ONWARD: Step[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
];
const TICKS = 150;
const CLEARANCE = 0.6;
const COMPASS_PULL = 0.4;

/** One way from each place to each other, the plainest first: "south" says more than "down", and that than "out". */
export function plainest(ways: Way[]): Way[] {
    const rank = ({ direction }: Way) =>
        [/north|south|east|west/, /up|down/, /in|out/, /^$/].findIndex((kind) => kind.test(direction));
    const ranked = ways.toSorted((first, second) => rank(first) - rank(second));
    return ranked.filter((way) => way === ranked.find(({ from, to }) => from === way.from && to === way.to));
}

/** A first guess, by walking the ways. Places that cannot be walked to go below. */
function walked(names: string[], ways: Way[]): Map<string, Spot> {
    const spots = new Map<string, Spot>();
    const isFree = (x: number, y: number) =>
        [...spots.values()].every((spot) => Math.hypot(spot.x - x, spot.y - y) > 0.9);
    const beside = ({ x, y }: Spot, name: string, steps: Step[]): Spot => {
        const free = steps.find(([across, down]) => isFree(x + across, y + down));
        const [across, down] = free ?? steps[0] ?? [1, 0];
        // If there is no room, all that lies that way moves on by one, so that straight ways stay straight.
        for (const spot of free ? [] : spots.values())
            if (across && (spot.x - x) * across > 0) spot.x += Math.sign(across);
            else if (!across && (spot.y - y) * down > 0) spot.y += down;
        return { name, x: x + across, y: y + down };
    };
    for (const name of names) {
        if (!spots.has(name))
            spots.set(name, { name, x: 0, y: Math.max(-1, ...[...spots.values()].map(({ y }) => y)) + 1.2 });
        for (let way; (way = ways.find(({ from, to }) => spots.has(from) !== spots.has(to)));) {
            const [known, fresh, sign] = spots.has(way.from) ? [way.from, way.to, 1] : [way.to, way.from, -1];
            const [spot, step] = [spots.get(known), STEPS[way.direction]];
            if (spot) spots.set(fresh, beside(spot, fresh, step ? [[sign * step[0], sign * step[1]]] : ONWARD));
        }
    }
    return spots;
}

/** Pushes a place off a line that would pass under it, where it would seem to be joined on. */
function keepClear(spot: Spot, start: Spot, end: Spot): void {
    const [across, down] = [end.x - start.x, end.y - start.y];
    const share = ((spot.x - start.x) * across + (spot.y - start.y) * down) / (across ** 2 + down ** 2);
    const [x, y] = [spot.x - start.x - share * across, spot.y - start.y - share * down];
    if (!(share > 0 && share < 1 && x ** 2 + y ** 2 < CLEARANCE ** 2)) return;
    const push = (CLEARANCE / (Math.hypot(x, y) || CLEARANCE) - 1) / 4;
    [spot.x, spot.y] = [spot.x + x * push, spot.y + y * push];
    for (const each of [start, end]) [each.x, each.y] = [each.x - (x * push) / 2, each.y - (y * push) / 2];
}

/** North is up, as nearly as the exits allow, and no two places overlap. The least x and y are 0. */
export function layOut(names: string[], ways: Way[]): Map<string, Spot> {
    const spots = walked(names, ways);
    const nodes = [...spots.values()];
    const compass = (alpha: number) => {
        for (const { from, to, direction } of ways) {
            const [start, end, step] = [spots.get(from), spots.get(to), STEPS[direction]];
            if (!start || !end) continue;
            for (const spot of nodes) keepClear(spot, start, end);
            if (!step) continue;
            const pull = (gap: number) => Math.max(-1, Math.min(1, gap)) * COMPASS_PULL * alpha;
            const [x, y] = [pull(start.x + step[0] - end.x), pull(start.y + step[1] - end.y)];
            [end.x, end.y, start.x, start.y] = [end.x + x, end.y + y, start.x - x, start.y - y];
        }
    };
    const jumps = ways.filter(({ direction }) => !direction).map(({ from, to }) => ({ source: from, target: to }));
    const links = forceLink<Spot, (typeof jumps)[number]>(jumps).id(({ name }) => name);
    forceSimulation(nodes)
        .stop()
        .alphaDecay(0.03)
        .force("compass", compass)
        .force("jumps", links.distance(1.2).strength(ways.length > jumps.length ? 0.01 : 0.2))
        .force("apart", forceCollide(0.5).iterations(2))
        .tick(TICKS);
    const [left, top] = [Math.min(...nodes.map(({ x }) => x)), Math.min(...nodes.map(({ y }) => y))];
    for (const spot of nodes) [spot.x, spot.y] = [spot.x - left, spot.y - top];
    return spots;
}
