// Pictures made of blocks, as teletext's are. In a row, a space is empty and any other character is filled.
import { useMemo } from "preact/hooks";

const ICONS = {
    screen: "#########|#       #|# # ### #|#       #|# # ##  #|#       #|#########|   ###   | ####### ",
    pencil: "      ## |     ####|    # ###|   ### # |  #####  | #####   |# ###    |#  #     |###      ",
    disc: "######## |# #  # ##|# #  # ##|# #### ##|#########|#       #|# ##### #|#       #|#########",
    paper: " #####   | #   ##  | #   ### | #     # | # ### # | #     # | # ### # | #     # | ####### ",
    down: "   ###   |   ###   |   ###   |   ###   |#########| ####### |  #####  |   ###   |    #    ",
    up: "    #    |   ###   |  #####  | ####### |#########|   ###   |   ###   |   ###   |   ###   ",
    left: "    #    |   ##    |  ###    | ########|#########| ########|  ###    |   ##    |    #    ",
    right: "    #    |    ##   |    ###  |######## |#########|######## |    ###  |    ##   |    #    ",
    bin: "   ###   |#########|         | ####### | # # # # | # # # # | # # # # | # # # # | ####### ",
    undo: "  #      | ##      |#######  | ##   ## |  #    ##|       ##|       ##|      ## |  #####  ",
    redo: "      #  |      ## |  #######| ##   ## |##    #  |##       |##       | ##      |  #####  ",
    plus: "   ###   |   ###   |   ###   |#########|#########|#########|   ###   |   ###   |   ###   ",
    speech: " ####### |#########|#########|## # # ##|#########| ####### |  ###    |  ##     |  #      ",
    keys: "         |#########|# # # # #|#########|# # # # #|#########|##     ##|#########|         ",
    sound: "    #    |   ##  # |  ###   #|##### # #|##### # #|##### # #|  ###   #|   ##  # |    #    ",
    people: " ##   ## | ##   ## |         |#### ####|#### ####|#### ####| ##   ## | ##   ## | ##   ## ",
    book: " ####### |##     # |## ### # |##     # |##     # |######## |#      # |#      # | ########",
    star: "    #    |    #    |   ###   |#########| ####### |  #####  |  #####  | ### ### | #     # ",
};

// The left half of each part of a face, with its middle column last.
const HATS = ["     #|     #", "  #   |   #  ", " ##   | ###  ", "  # # |  ####", "    ##|  ####", "#     | #    "];
const EYES = [" ## ##| ## ##", " #  ##| #  ##", " #####| ## ##", "### ##|### ##"];
const MOUTHS = [" # ###| ##   ", " ## ##| ###  ", " ##   | ###  "];
const COLOURS = ["yellow", "cyan", "green", "magenta", "orange"];

function Blocks({ rows, class: name }: { rows: string[]; class: string }) {
    const blocks = rows.flatMap((row, y) =>
        [...row.matchAll(/\S+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    );
    return (
        <svg class={name} viewBox={`0 0 ${rows[0]?.length ?? 0} ${rows.length}`} aria-hidden="true">
            <path d={blocks.join("")} />
        </svg>
    );
}

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
    return useMemo(() => <Blocks class="icon" rows={ICONS[name].split("|")} />, [name]);
}

/** Every name has a face of its own, which changes as the name is typed. */
export function Face({ name }: { name: string }) {
    let number = 7;
    for (const letter of name.toUpperCase()) number = (number * 31 + letter.charCodeAt(0)) % 1_000_003;
    const pick = (parts: string[]) => {
        const part = parts[number % parts.length] ?? "";
        number = Math.floor(number / parts.length);
        return part;
    };
    const half = [pick(HATS), " #####", pick(EYES), " #####", pick(MOUTHS), " #####", "   ###"].join("|");
    const rows = half.split("|").map((row) => row + row.slice(0, -1).split("").reverse().join(""));
    return <Blocks class={`face ${pick(COLOURS)}`} rows={rows} />;
}
