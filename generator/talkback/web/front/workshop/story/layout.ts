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
const TICKS = 200;
const COMPASS_PULL = 0.4;

/** A first guess, by walking the ways. Places that no way joins go in a row of their own, below. */
function walked(names: string[], ways: Way[]): Map<string, Spot> {
    const spots = new Map<string, Spot>();
    const isFree = (x: number, y: number) =>
        [...spots.values()].every((spot) => Math.hypot(spot.x - x, spot.y - y) > 0.9);
    const beside = (spot: Spot, name: string, steps: Step[]): Spot => {
        for (let far = 1; ; far++)
            for (const [across, down] of steps) {
                const [x, y] = [spot.x + across * far, spot.y + down * far];
                if (isFree(x, y)) return { name, x, y };
            }
    };
    const exitsFirst = ways.toSorted((first, second) => Number(!first.direction) - Number(!second.direction));
    for (const name of names) {
        if (!spots.has(name))
            spots.set(name, { name, x: 0, y: Math.max(-1, ...[...spots.values()].map(({ y }) => y)) + 1.2 });
        for (let way; (way = exitsFirst.find(({ from, to }) => spots.has(from) !== spots.has(to)));) {
            const [known, fresh, sign] = spots.has(way.from) ? [way.from, way.to, 1] : [way.to, way.from, -1];
            const [spot, step] = [spots.get(known), STEPS[way.direction]];
            if (spot) spots.set(fresh, beside(spot, fresh, step ? [[sign * step[0], sign * step[1]]] : ONWARD));
        }
    }
    return spots;
}

/** North is up, as nearly as the exits allow, and no two places overlap. The least x and y are 0. */
export function layOut(names: string[], ways: Way[]): Map<string, Spot> {
    const spots = walked(names, ways);
    const nodes = [...spots.values()];
    const compass = (alpha: number) => {
        for (const { from, to, direction } of ways) {
            const [start, end, step] = [spots.get(from), spots.get(to), STEPS[direction]];
            if (!start || !end || !step) continue;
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
