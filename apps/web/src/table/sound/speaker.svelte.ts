import { clamp } from '@dodeca/maps';
import { preference, rememberPreference } from '../../shell/preferences.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { type Chime, playChime } from './chimes.ts';

/** Fetches a track. */
type Source = (track: string) => Promise<Blob | null>;

const RETRY_MS = 5000;
/** Longer than any chime. */
const REST_MS = 2000;

/** This browser's sound: the tracks that play, the chimes, and how loud its listener wants them. */
class Speaker {
  volume = $state(clamp(Number(preference('volume') ?? 0.6) || 0, 0, 1));
  chimes = $state(preference('chimes') !== 'off');
  /** A track is due, and the browser wants a click before it plays any. */
  blocked = $state(false);
  #tracks: Record<string, { audio: HTMLAudioElement; startedAt: number; wired?: true }> = {};
  /** Made at the first click, since a browser warns of one that is made before. */
  #mixer: { context: AudioContext; gain: GainNode } | null = null;
  /** A mixer that runs costs power even in silence, so it is stopped between sounds. */
  #resting = false;
  #rest: ReturnType<typeof setTimeout> | undefined;

  /** For a click or a key. */
  wake(): void {
    const isNew = !this.#mixer;
    if (isNew) {
      const context = new AudioContext();
      this.#mixer = { context, gain: new GainNode(context, { gain: this.volume ** 2 }) };
      this.#mixer.gain.connect(context.destination);
    }
    if (isNew || (!this.#resting && this.#mixer?.context.state !== 'running')) this.#run();
    if (this.blocked) for (const track of Object.keys(this.#tracks)) this.#start(track);
  }

  setVolume(volume: number): void {
    this.volume = volume;
    rememberPreference('volume', String(volume));
    if (this.#mixer) this.#mixer.gain.gain.value = volume ** 2;
    for (const { audio, wired } of Object.values(this.#tracks))
      audio.volume = wired ? 1 : volume ** 2;
    this.#tellThePhone();
  }

  setChimes(on: boolean): void {
    this.chimes = on;
    rememberPreference('chimes', on ? 'on' : 'off');
  }

  chime(chime: Chime): void {
    const context = this.#mixer?.context;
    if (!this.chimes || !context || !(this.#resting || context.state === 'running')) return;
    this.#run();
    playChime(context, chime);
  }

  /** `playing` has when each track began, by `performance.now()`. All others stop. */
  play(playing: Record<string, number>, source: Source): void {
    for (const [track, { audio }] of Object.entries(this.#tracks)) {
      if (track in playing) continue;
      audio.pause();
      URL.revokeObjectURL(audio.src);
      Reflect.deleteProperty(this.#tracks, track);
      this.#run();
    }
    this.#tellThePhone();
    if (Object.keys(playing).length === 0) this.blocked = false;
    for (const [track, startedAt] of Object.entries(playing)) {
      if (track in this.#tracks) continue;
      const audio = Object.assign(new Audio(), { loop: true });
      this.#tracks[track] = { audio, startedAt };
      void this.#load(track, audio, source);
    }
  }

  /** Runs the mixer until it has been silent for a while. */
  #run(): void {
    const context = this.#mixer?.context;
    if (!context) return;
    this.#resting = false;
    void context.resume();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      // One that the browser has yet to let run waits for the next click.
      this.#resting = context.state === 'running' && Object.keys(this.#tracks).length === 0;
      if (this.#resting) void context.suspend();
    }, REST_MS);
  }

  async #load(track: string, audio: HTMLAudioElement, source: Source): Promise<void> {
    const blob = await source(track);
    if (this.#tracks[track]?.audio !== audio) return;
    if (!blob) {
      setTimeout(() => void this.#load(track, audio, source), RETRY_MS);
      return;
    }
    audio.onerror = (): void =>
      notices.show({ text: 'This browser cannot play the GM’s track.', tone: 'warning' });
    audio.onplay = audio.onpause = (): void => this.#tellThePhone();
    audio.onloadedmetadata = (): void => this.#start(track);
    audio.src = URL.createObjectURL(blob);
    audio.load();
  }

  /**
   * An iPhone's silent switch mutes Web Audio, unless it is `playback`. That kind may stop other
   * apps' sound, so it is asked for only while there is music to hear.
   */
  #tellThePhone(): void {
    const { audioSession } = navigator as { audioSession?: { type: 'playback' | 'auto' } };
    const heard = this.volume > 0 && Object.values(this.#tracks).some(({ audio }) => !audio.paused);
    if (audioSession) audioSession.type = heard ? 'playback' : 'auto';
  }

  #start(id: string): void {
    const track = this.#tracks[id];
    if (!track?.audio.duration) return;
    const { audio, startedAt } = track;
    this.#run();
    // An iPhone ignores an element's own volume.
    if (this.#mixer && !track.wired) {
      this.#mixer.context.createMediaElementSource(audio).connect(this.#mixer.gain);
      track.wired = true;
    }
    audio.volume = track.wired ? 1 : this.volume ** 2;
    if (Number.isFinite(audio.duration))
      audio.currentTime = (Math.max(0, performance.now() - startedAt) / 1000) % audio.duration;
    audio.play().then(
      () => (this.blocked = false),
      (error: unknown) =>
        (this.blocked ||= error instanceof DOMException && error.name === 'NotAllowedError'),
    );
  }
}

export const speaker = new Speaker();
