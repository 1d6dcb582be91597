// The table's sounds, made of oscillators. A drawing sounds what the one before it did not have.

/** @typedef {[start: number, seconds: number, from: number, to: number, shape: OscillatorType]} Tone */

const VOLUME = 0.07;

/** @type {(gap: number, ...pitches: number[]) => Tone[]} */
const tune = (gap, ...pitches) => pitches.map((pitch, n) => [0.3 + n * gap, gap * 2.5, pitch, pitch, "triangle"]);

/** @type {(pitch: number) => Tone[]} */
const woofs = (pitch) =>
  [0.05, 0.26].flatMap((start) => [
    [start, 0.16, pitch, pitch * 0.45, "sawtooth"],
    [start, 0.12, pitch * 1.52, pitch * 0.6, "square"],
  ]);

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  card: [[0, 0.05, 320, 110, "triangle"]],
  chip: [
    [0.15, 0.05, 2100, 1900, "sine"],
    [0.22, 0.08, 2600, 2400, "sine"],
  ],
  bark: woofs(430),
  "bark-too": woofs(290),
  call: tune(0.07, 392, 523),
  forest: tune(0.24, 659, 523, 659, 523), // a cuckoo
  victory: tune(0.12, 392, 523, 659, 784, 1047),
  ending: tune(0.2, 440, 392, 330),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {{cues: string[], cards: number, chips: number} | null} */
let before = null;

/**
 * Browsers let sound begin only in a tap.
 * @param {Element} main
 */
export function allowSound(main) {
  if (!main.querySelector(".p-audible")) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** @param {Element} main */
export function soundChanges(main) {
  const [earlier, page] = [before, main.querySelector(".p-audible")];
  before = page && {
    cues: [...page.querySelectorAll(".p-cues")].flatMap((node) => node.className.split(" p-cue-").slice(1)),
    cards: page.querySelectorAll(".p-seat > .p-place .p-card").length,
    chips: page.querySelectorAll(".p-stack .p-filled").length,
  };
  if (!(context && earlier && before) || document.hidden) return;
  const names = before.cues.filter((cue) => !earlier.cues.includes(cue));
  if (before.cards > earlier.cards) names.push("card");
  if (before.cards && before.chips < earlier.chips) names.push("chip");
  for (const tone of names.flatMap((name) => SOUNDS[name])) play(context, tone);
}

/**
 * @param {AudioContext} context
 * @param {Tone} tone
 */
function play(context, [start, seconds, from, to, type]) {
  const [begins, ends] = [context.currentTime + start, context.currentTime + start + seconds];
  const voice = new OscillatorNode(context, { type });
  const loudness = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  loudness.gain.setValueAtTime(0, begins).linearRampToValueAtTime(VOLUME, begins + 0.01);
  loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, ends);
  voice
    .connect(new BiquadFilterNode(context, { frequency: 2800 }))
    .connect(loudness)
    .connect(context.destination);
  voice.start(begins);
  voice.stop(ends);
}
