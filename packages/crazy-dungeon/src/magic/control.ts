// The Necromancer's and the Druid's staffs.
import { MINUTE, setEffect } from '@dodeca/adventuring/public';
import { followersOf, refuse, type Turn } from '@dodeca/engine';
import type { PhaseId } from '@dodeca/protocol';
import type { Hero, Monster, Sheet } from '../creatures/sheet.ts';
import { hasType } from '../creatures/traits.ts';
import type { DungeonPlay, Offer } from '../play.ts';
import { type Pool, poolOf, poolText } from '../rolls/pool.ts';
import { rollFor } from '../rolls/roll-for.ts';
import { CONTROL_MINUTES } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { STAFFS } from '../talents/talents.ts';
import type { World } from '../world.ts';
import { boundBy, release } from './bonds.ts';
import { asAction, type Caster, castersPool } from './casting.ts';
import { hasStaff } from './casts.ts';
import type { Contest, Contested, ContestFrame } from './contest-card.ts';

interface Hold {
  name: string;
  only: string;
  takes(monster: Monster): boolean;
}

const HOLDS = {
  necromancer: {
    name: 'Control Undead',
    only: 'Mindless Undead only',
    takes: (monster) =>
      hasType(monster, 'undead') && monster.scores.mind === 0 && monster.scores.spirit === 0,
  },
  druid: {
    name: 'Control Animal',
    only: 'Animals only',
    takes: (monster) => hasType(monster, 'animal'),
  },
} satisfies Record<string, Hold>;

export const canHold = ({ staff }: Hero, monster: Monster): boolean =>
  (staff === 'necromancer' || staff === 'druid') && HOLDS[staff].takes(monster);

export function resistance(monster: Monster, options: Options): Pool {
  const pool = poolOf(monster, 'spirit', 'check', options);
  const amount = monster.challengeRank;
  const rank = amount > 0 ? [{ name: 'Challenge Rank', amount }] : [];
  return { ...pool, modifiers: [...rank, ...pool.modifiers] };
}

function attempt(play: DungeonPlay, caster: Caster, hold: Hold, turn: Turn<Sheet>): void {
  const target = turn.targets[0] ?? refuse('Choose what to control.');
  const { sheet } = target;
  const { options } = play.game.world;
  // The caster rolls even in vain, or the want of a roll would tell what the creature is not.
  const cast = rollFor(play, caster, castersPool(caster.sheet, 'spirit', options), 'check');
  const resisted =
    sheet.kind === 'monster' && hold.takes(sheet)
      ? rollFor(play, target, resistance(sheet, options), 'check')
      : null;
  const sides = { caster: caster.id, other: target.id, cast, resisted };
  const over = { kind: 'control', staffless: !hasStaff(caster.sheet) } as const;
  play.push<ContestFrame>({
    type: 'magic-contest',
    contest: { ...sides, inTurn: !turn.timing, over },
  });
}

export function takeControl(
  play: DungeonPlay,
  caster: Caster,
  contest: Contest,
  staffless: boolean,
): void {
  const { id } = caster;
  const { other } = contest;
  const held = boundBy('controlled', followersOf(play.game, caster));
  const until = play.game.world.clock + CONTROL_MINUTES * MINUTE;
  const effect = { kind: 'controlled', until, staffless } as const;
  if (play.game.creatures[other]?.follows !== id) play.takeControl(other, id);
  setEffect(play, other, 'controlled', effect);
  // Told only now, when the party may read the creature's side of the roll.
  play.record<Contested>({ type: 'magic-contested', contest, winner: 'caster' });
  release(
    play,
    held.filter((thrall) => thrall.id !== other),
    'replaced',
  );
}

function controlOffers(caster: Caster, phase: PhaseId | null, { options }: World): Offer[] {
  const { sheet } = caster;
  const { staff } = sheet;
  if (staff !== 'necromancer' && staff !== 'druid') return [];
  const hold = HOLDS[staff];
  return [
    {
      option: {
        id: 'control',
        name: hold.name,
        art: STAFFS[staff].art,
        phase,
        summary: `${hold.only}: roll ${poolText(castersPool(sheet, 'spirit', options))} against Spirit + Challenge Rank`,
        cost: null,
        takes: 'target',
        barred: hasStaff(sheet) ? null : 'Not without the staff',
      },
      act: (play, turn) => attempt(play, caster, hold, turn),
    },
  ];
}

export const control = asAction(controlOffers);
