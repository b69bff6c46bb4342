// The BBC's bell: a square wave at about the C above middle C.
import { signal } from "@preact/signals";
import * as storage from "../shared/storage";

const [HERTZ, SECONDS, VOLUME] = [523, 0.3, 0.06];
let audio: AudioContext | undefined;

export const isSoundOn = signal(storage.read("sound") !== false);

export function toggleSound(): void {
    isSoundOn.value = !isSoundOn.value;
    storage.write("sound", isSoundOn.value);
}

export function beep(): void {
    if (!isSoundOn.value) return;
    audio ??= new AudioContext();
    void audio.resume();
    const tone = new OscillatorNode(audio, { type: "square", frequency: HERTZ });
    tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + SECONDS);
}
