// Stands in for jsbeeb's utils.js, so that the ROMs come from the page: a file that was double-clicked can fetch nothing.
import { site } from "../shared/site";

export * from "jsbeeb/utils.js";

export async function loadData(path) {
    return site.roms[path.replace("roms/", "")].slice();
}
