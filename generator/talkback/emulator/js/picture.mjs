// Draws a MODE 7 page when a picture is wanted.
import { Teletext } from "./jsbeeb.mjs";
import { COLUMNS, ROWS } from "./patches/video.mjs";

const [CELL_WIDTH, CELL_HEIGHT] = [16, 20];
const WIDTH = COLUMNS * CELL_WIDTH;

// Clocks a page through jsbeeb's SAA5050, giving 640 x 500 RGBA pixels.
export function draw(cells) {
    const chip = new Teletext();
    const pixels = new Uint32Array(WIDTH * ROWS * CELL_HEIGHT);
    for (const field of [0, 1]) {
        chip.setDEW(true);
        chip.setDEW(false);
        chip.flashOn = false;
        chip.setRA0(field === 1);
        for (let y = field; y < ROWS * CELL_HEIGHT; y += 2) {
            chip.setDISPTMG(true);
            for (let column = 0; column < COLUMNS; column++) {
                chip.dataQueue[0] = cells[Math.floor(y / CELL_HEIGHT) * COLUMNS + column] & 0x7f;
                chip.render(pixels, y * WIDTH + column * CELL_WIDTH);
            }
            chip.setDISPTMG(false);
        }
    }
    return Buffer.from(pixels.buffer);
}
