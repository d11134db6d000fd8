// The sounds and music of Moonwell. It needs `oggenc` and `lame`.
import { execFileSync } from "node:child_process";
import { noise, save } from "./picture.mjs";

const RATE = 22050;

/** @typedef {(phase: number, sample: number) => number} Wave */

/** @type {Record<string, Wave>} */
const WAVES = {
  bell: (phase) => Math.sin(phase * 2 * Math.PI) * 0.8 + Math.sin(phase * 6 * Math.PI) * 0.2,
  triangle: (phase) => Math.abs((phase % 1) * 4 - 2) - 1,
  reed: (phase) => [1, 2, 3, 5].reduce((sum, harmonic) => sum + Math.sin(phase * 2 * Math.PI * harmonic) / (1.5 * harmonic), 0),
  hiss: (phase) => noise(Math.floor(phase * 8), 0) * 2 - 1,
};

/**
 * Adds a note that glides between two MIDI pitches. What rings past the end comes round to the start, so music loops.
 * @param {Float32Array} track @param {string} wave @param {number} start @param {number} seconds @param {number} level @param {number} from
 */
function note(track, wave, start, seconds, level, from, to = from) {
  for (let i = 0, phase = 0, length = seconds * RATE; i < length; i++) {
    phase += (440 * 2 ** ((from + ((to - from) * i) / length - 69) / 12)) / RATE;
    track[(Math.round(start * RATE) + i) % track.length] += WAVES[wave](phase, i) * level * Math.min(1, i / 80) * (1 - i / length) ** 1.5;
  }
}

/** @param {Float32Array} track */
function wav(track) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  [[4, 36 + track.length * 2], [16, 16], [20, 0x10001], [24, RATE], [28, RATE * 2], [32, 0x100002], [40, track.length * 2]].forEach(([at, value]) => header.writeUInt32LE(value, at));
  return Buffer.concat([header, Buffer.from(Int16Array.from(track, (sample) => Math.tanh(sample) * 32767).buffer)]);
}

/** Each note is a wave, its start and length in seconds, and its pitches. @type {Record<string, [string, number, number, number, number?][]>} */
const EFFECTS = {
  jump: [["triangle", 0, 0.16, 62, 79]],
  drop: [["bell", 0, 0.1, 84], ["bell", 0.06, 0.25, 91]],
  stomp: [["hiss", 0, 0.08, 60], ["triangle", 0, 0.16, 67, 48]],
  spring: [["reed", 0, 0.32, 48, 79]],
  fall: [["reed", 0, 0.5, 69, 43], ["hiss", 0, 0.2, 70, 50]],
  lantern: [72, 76, 79, 84].map((pitch, i) => ["bell", i * 0.07, 0.4, pitch]),
  gate: [67, 72, 76, 79, 84, 88].map((pitch, i) => ["bell", i * 0.08, 0.5, pitch]),
  thud: [["hiss", 0, 0.35, 45, 30], ["triangle", 0, 0.35, 43, 28]],
  talk: [["triangle", 0, 0.05, 72]],
};

/** A bar is a chord's root, `m` if it is minor, and eight quavers of melody in semitones above the key; a dot rests. */
const TUNES = {
  meadow: { key: 72, quaver: 0.24, lead: "reed", drums: true, bars: `
    0 4 . 7 4 2 . 0 2; 9m 4 . 0 . -3 . . .; 5 5 . 9 5 4 . 2 4; 7 2 . . -1 -5 . . .; 0 4 . 7 4 12 . 11 9; 4m 7 . 4 . 7 . . .; 5 9 7 5 4 2 . 5 .; 7 4 . 2 . 0 . . .;
    9m 9 . 9 11 12 . 9 .; 4m 7 . 4 . 7 . . .; 5 5 . 5 7 9 . 5 .; 0 4 . 0 . 4 . . .; 2m 2 4 5 . 9 . 5 .; 9m 4 5 4 . 0 . . .; 5 -3 0 5 . 4 . 2 .; 7 -1 . 2 . 7 . . .` },
  cave: { key: 69, quaver: 0.34, lead: "bell", drums: false, bars: `
    0m 7 . . 3 . . 2 .; 8 0 . . . . . 3 .; 5m 5 . . 8 . . 7 .; 7m 2 . . . . . . .; 0m 12 . . 10 . . 7 .; 8 8 . . 3 . . . .; 10 5 . 2 . 10 . 5 .; 7 7 . . . -1 . . .` },
  tower: { key: 74, quaver: 0.19, lead: "reed", drums: true, bars: `
    0m 0 . 3 5 7 . 7 .; 0m 8 7 5 3 7 . . .; 8 0 . 3 5 8 . 8 .; 10 10 8 7 5 2 . . .; 0m 0 . 3 5 7 . 12 .; 3 10 . 7 . 3 . 7 .; 5m 8 7 5 . 3 . 5 .; 7 7 . 2 . -1 . . .;
    8 12 . . 8 3 . 8 .; 10 14 . . 10 5 . 10 .; 3 15 . 14 . 10 . 7 .; 0m 12 . . . 7 . . .; 5m 5 7 8 . 12 . 8 .; 8 3 5 7 . 8 . 3 .; 7 2 . 7 . 11 . 14 .; 7 11 . 7 . 2 . -1 .` },
  queen: { key: 69, quaver: 0.15, lead: "reed", drums: true, bars: `
    0m 12 . 12 11 12 . 7 .; 0m 12 . 12 11 12 . 15 .; 1 13 . 13 12 13 . 8 .; 7 11 . 7 . 2 . 7 11; 0m 12 . 15 . 19 . 15 .; 8 20 19 17 15 12 . 8 .; 5m 17 . 12 . 8 . 5 .; 7 7 8 7 8 11 . 14 .` },
};

for (const [name, notes] of Object.entries(EFFECTS)) {
  const track = new Float32Array(Math.ceil(Math.max(...notes.map(([, start, seconds]) => start + seconds)) * RATE) + 2);
  for (const [wave, start, seconds, from, to] of notes) note(track, wave, start, seconds, 0.3, from, to);
  save(`games/moonwell/audio/${name}.wav`, wav(track));
}

for (const [name, { key, quaver, lead, drums, bars }] of Object.entries(TUNES)) {
  const parsed = bars.split(";").map((bar) => bar.trim().split(" "));
  const track = new Float32Array(Math.round(parsed.length * 8 * quaver * RATE));
  parsed.forEach(([chord, ...melody], bar) => melody.forEach((pitch, beat) => {
    const start = (bar * 8 + beat) * quaver;
    const root = key - 24 + ((parseInt(chord) + 5) % 12) - 5;
    if (pitch !== ".") [0, 3].forEach((echo) => note(track, lead, start + echo * quaver, quaver * 3, echo ? 0.035 : 0.15, key + Number(pitch)));
    if (beat % 2 === 0) note(track, "triangle", start, quaver * 2, 0.2, root - (beat % 4 ? 5 : 0));
    note(track, "bell", start, quaver * 2, 0.05, root + 12 + [0, 7, 12, chord.endsWith("m") ? 15 : 16][beat % 4]);
    if (drums && beat % 2 === 1) note(track, "hiss", start, 0.04, 0.04, 95);
  }));
  const input = wav(track);
  save(`games/moonwell/audio/${name}.ogg`, execFileSync("oggenc", ["--quiet", "--serial=1", "--quality=1", "-"], { input }));
  save(`games/moonwell/audio/${name}.mp3`, execFileSync("lame", ["--quiet", "-b", "32", "-", "-"], { input }));
}
