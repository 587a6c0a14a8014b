export type Chime = 'dice' | 'your-move';

/** Each note is a pitch in Hz, and its start and length in seconds. */
const NOTES: Record<Chime, { wave: OscillatorType; notes: [number, number, number][] }> = {
  dice: {
    wave: 'triangle',
    notes: [
      [1150, 0, 0.03],
      [830, 0.07, 0.03],
      [990, 0.12, 0.03],
      [700, 0.21, 0.04],
      [760, 0.27, 0.05],
    ],
  },
  'your-move': {
    wave: 'sine',
    notes: [
      [587, 0, 0.35],
      [880, 0.14, 0.6],
    ],
  },
};

const SOFT = 0.09;

export function playChime(context: AudioContext, chime: Chime): void {
  const { wave, notes } = NOTES[chime];
  for (const [frequency, delay, length] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(SOFT, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
