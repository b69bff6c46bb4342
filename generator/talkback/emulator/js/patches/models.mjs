// jsbeeb's models are shared objects, so a change for one machine would reach every later one.
import { findModel, IntelFdc, WdFdc } from "../jsbeeb.mjs";
import { asSharedTable } from "./opcodes.mjs";

export function copyOfModel(name, changes) {
    const model = findModel(name);
    const copy = Object.assign(Object.create(Object.getPrototypeOf(model)), model, changes);
    return Object.defineProperty(copy, "opcodesFactory", { value: asSharedTable(model.opcodesFactory) });
}

// The models' own controllers set real-time timers for the drive's noise, which nothing here plays.
export function silentController(name) {
    const Controller = findModel(name).Fdc.prototype instanceof WdFdc ? WdFdc : IntelFdc;
    return class extends Controller {
        constructor(cpu, _noise, scheduler, debugFlags) {
            super(cpu, scheduler, undefined, debugFlags);
        }
    };
}
