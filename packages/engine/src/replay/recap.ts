import { luckOf } from '@dodeca/dice';
import {
  type ActionId,
  type Chapter,
  type CreatureId,
  type Die,
  type Highlight,
  type PlayerLuck,
  type Recap,
  tallyOf,
} from '@dodeca/protocol';
import type { Fact } from './facts.ts';

export type Note = Fact & { position: number; moment: number; action: ActionId | null };

/** Each with the position of its end, which is Infinity while it goes on. */
export function fightsIn(notes: Note[]): { chapter: Chapter; end: number }[] {
  const fights: { chapter: Chapter; end: number; names: Record<CreatureId, string> }[] = [];
  for (const note of notes) {
    const { moment } = note;
    const last = fights.at(-1);
    if (note.kind === 'fight-began') {
      const chapter: Chapter = {
        moment,
        foes: '',
        scene: note.scene,
        rounds: [],
        outcome: 'going on',
      };
      fights.push({ chapter, end: Infinity, names: {} });
    } else if (!last) continue;
    else if (note.kind === 'round') last.chapter.rounds.push({ round: note.round, moment });
    else if (note.kind === 'foes') Object.assign(last.names, note.names);
    else if (note.kind === 'fight-ended') {
      [last.chapter.outcome, last.end] = [note.outcome, note.position];
      if (note.unplayed) last.chapter.rounds.pop();
    }
  }
  return fights.map(({ chapter, end, names }) => ({
    chapter: { ...chapter, foes: tallyOf(Object.values(names)) },
    end,
  }));
}

function luckIn(notes: Note[]): PlayerLuck[] {
  const thrown = new Map<string, Die[]>();
  for (const note of notes) {
    if (note.kind !== 'dice') continue;
    const dice = thrown.get(note.player) ?? [];
    dice.push(...note.dice);
    thrown.set(note.player, dice);
  }
  return [...thrown]
    .map(([name, dice]) => ({
      name,
      dice: dice.length,
      tops: dice.filter(({ sides, face }) => face === sides).length,
      expectedTops: dice.reduce((sum, { sides }) => sum + 1 / sides, 0),
      ...luckOf(dice),
    }))
    .sort((a, b) => b.beats - a.beats);
}

/** Of what came after a position. A fight that was under way then is listed whole. */
export function recapOf(all: Note[], since: number): Omit<Recap, 'moment' | 'entries'> {
  const notes = all.filter(({ position }) => position > since);
  const highlights = (kind: 'fall' | 'loot' | 'rank'): Highlight[] =>
    notes.flatMap((note) => (note.kind === kind ? { moment: note.moment, line: note.line } : []));
  return {
    fights: fightsIn(all).flatMap(({ chapter, end }) => (end > since ? chapter : [])),
    falls: highlights('fall'),
    loot: highlights('loot'),
    ranks: highlights('rank'),
    luck: luckIn(notes),
  };
}
