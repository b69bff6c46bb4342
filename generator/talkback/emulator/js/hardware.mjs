// Puts a jsbeeb computer together, less everything that costs time and that no test can see.
import { Cmos, defaultCmos, FakeDdNoise, FakeSoundChip, findModel } from "./jsbeeb.mjs";
import { Host } from "./patches/clock.mjs";
import { copyOfModel, silentController } from "./patches/models.mjs";
import { Video } from "./patches/video.mjs";

export async function buildHost({ base, roms, tube, cmos, tube_speed: tubeSpeed }) {
    const model = copyOfModel(base, {
        os: roms ?? findModel(base).os,
        tube: tube ? copyOfModel("Tube65C02", {}) : undefined,
        tubeSpeed,
        Fdc: silentController(base),
    });
    const settings = Object.assign([...defaultCmos], cmos);
    const host = new Host(model, {
        dbgr: { setCpu() {} },
        video: new Video(),
        soundChip: new FakeSoundChip(),
        ddNoise: new FakeDdNoise(),
        cmos: new Cmos({ load: () => settings, save() {} }),
    });
    await host.initialise();
    return host;
}
