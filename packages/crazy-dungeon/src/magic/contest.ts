import type { Lens, Question, Reply } from '@dodeca/engine';
import type { Belief } from '../effects/effect.ts';
import type { DungeonGame, DungeonPlay, Feature } from '../play.ts';
import { rollPool } from '../rolls/pool.ts';
import { asCaster, type Caster } from './casting.ts';
import {
  type Contest,
  contestCard,
  type Contested,
  type ContestFrame,
  tellContest,
  type Winner,
} from './contest-card.ts';
import { takeControl } from './control.ts';
import { illusionOn, isSettled } from './illusion-view.ts';

// Settles a caster's contest once it is rolled. A tie waits for the GM.

function winnerOf({ cast, resisted }: Contest): Winner {
  if (!resisted || resisted.total > cast.total) return 'other';
  return cast.total > resisted.total ? 'caster' : 'neither';
}

/** Null when the contest became moot while the table waited. */
function casterOf({ creatures }: DungeonGame, { caster, other, over }: Contest): Caster | null {
  if ([caster, other].some((id) => creatures[id]?.sheet.dead !== false)) return null;
  if (over.kind === 'illusion') {
    const image = creatures[over.illusion];
    if (!image || isSettled(illusionOn(image.sheet)?.beliefs[other])) return null;
  }
  return asCaster(creatures[caster]);
}

function questions(game: DungeonGame, { contest }: ContestFrame, lens: Lens): Question[] {
  const caster = casterOf(game, contest);
  if (!caster || winnerOf(contest) !== 'neither') return [];
  const tie = contest.over.kind === 'control' ? 'The staff takes no hold' : 'It cannot be sure';
  return [
    {
      topic: `tie-${contest.other}`,
      creature: caster.id,
      gmOnly: true,
      title: 'A tie',
      text: `Both have ${contest.cast.total}. Does it stand?`,
      card: contestCard(contest, 'neither', lens) ?? undefined,
      options: [
        { id: 'again', label: 'Roll again', detail: 'Both roll the same dice', creature: null },
        { id: 'tie', label: 'Call it a tie', detail: tie, creature: null },
      ],
      fallback: 'again',
    },
  ];
}

function resume(play: DungeonPlay, { type, contest }: ContestFrame, reply: Reply | null): void {
  const caster = casterOf(play.game, contest);
  if (!caster) return;
  if (reply?.option === 'again') {
    const cast = rollPool(contest.cast, play.diceOf(contest.caster, 'check'));
    const resisted =
      contest.resisted && rollPool(contest.resisted, play.diceOf(contest.other, 'check'));
    play.push<ContestFrame>({ type, contest: { ...contest, cast, resisted } });
    return;
  }
  const winner = winnerOf(contest);
  const { over } = contest;
  if (winner === 'caster' && over.kind === 'control') {
    takeControl(play, caster, contest, over.staffless);
  } else play.record<Contested>({ type: 'magic-contested', contest, winner });
}

const BELIEFS: Record<Winner, Belief> = {
  caster: 'fooled',
  other: 'sees-through',
  neither: 'unsure',
};

function noteBelief({ creatures }: DungeonGame, { contest, winner }: Contested): void {
  const image = contest.over.kind === 'illusion' && creatures[contest.over.illusion];
  const illusion = image && illusionOn(image.sheet);
  if (illusion) illusion.beliefs[contest.other] = BELIEFS[winner];
}

export const contests: Feature<never, Contested, ContestFrame> = {
  events: { 'magic-contested': { evolve: noteBelief, tell: tellContest } },
  procedures: { 'magic-contest': { questions, resume } },
};
