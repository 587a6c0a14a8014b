import { luckOf } from '@dodeca/dice';
import {
  type Chapter,
  type CreatureId,
  type Die,
  type Highlight,
  type PlayerLuck,
  type Recap,
  tallyOf,
} from '@dodeca/protocol';
import type { Fact } from './facts.ts';

export interface Note {
  position: number;
  moment: number;
  fact: Fact;
}

interface Fought extends Pick<Fact, 'group'> {
  chapter: Chapter;
  end: number;
  names: Record<CreatureId, string>;
}

/** Each with the position of its end, which is Infinity while it goes on. */
export function fightsIn(notes: Note[]): { chapter: Chapter; end: number }[] {
  const fights: Fought[] = [];
  for (const { position, moment, fact } of notes) {
    const last = fights.findLast(({ group, end }) => group === fact.group && end === Infinity);
    if (fact.kind === 'fight-began') {
      const chapter: Chapter = {
        moment,
        foes: '',
        scene: fact.scene,
        rounds: [],
        outcome: 'going on',
      };
      fights.push({ chapter, end: Infinity, names: {}, group: fact.group });
    } else if (!last) continue;
    else if (fact.kind === 'round') last.chapter.rounds.push({ round: fact.round, moment });
    else if (fact.kind === 'foes') Object.assign(last.names, fact.names);
    else if (fact.kind === 'fight-passed') last.group = fact.to ?? undefined;
    else if (fact.kind === 'fight-ended') {
      [last.chapter.outcome, last.end] = [fact.outcome, position];
      if (fact.unplayed) last.chapter.rounds.pop();
    }
  }
  return fights.map(({ chapter, end, names }) => ({
    chapter: { ...chapter, foes: tallyOf(Object.values(names)) },
    end,
  }));
}

function luckIn(notes: Note[]): PlayerLuck[] {
  const thrown = new Map<string, Die[]>();
  for (const { fact } of notes) {
    if (fact.kind !== 'dice') continue;
    const dice = thrown.get(fact.player) ?? [];
    dice.push(...fact.dice);
    thrown.set(fact.player, dice);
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
    notes.flatMap(({ moment, fact }) => (fact.kind === kind ? { moment, line: fact.line } : []));
  return {
    fights: fightsIn(all).flatMap(({ chapter, end }) => (end > since ? chapter : [])),
    falls: highlights('fall'),
    loot: highlights('loot'),
    ranks: highlights('rank'),
    luck: luckIn(notes),
  };
}
