import { againstTn, knownTn, type Stakes, tellTries } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, type Line, strong, type Telling } from '@dodeca/protocol';
import { blowOf, type Wound, woundLine } from '../damage/wound.ts';
import { joined, type PoolRoll, poolRow } from '../rolls/pool-roll.ts';
import { type Save, saveRow } from '../rolls/save.ts';
import { type Check, checkName, type Circumstances } from './check.ts';

export interface Terms extends Stakes, Circumstances {
  check: Check;
}

export interface Fall {
  feet: number;
  damage: PoolRoll;
  wound: Wound;
}

export type Attempt =
  | { creature: CreatureId; save: Save }
  | { creature: CreatureId; basis: string; roll: PoolRoll; fall: Fall | null };

export const termsText = (terms: Terms, lens: Lens): string =>
  'save' in terms.check ? checkName(terms.check) : againstTn(checkName(terms.check), terms, lens);

function climbLine(attempt: Attempt, name: string, tn: number | undefined, lens: Lens): Line {
  if ('save' in attempt) return [];
  const { roll, fall } = attempt;
  if (fall) {
    const dice = `${fall.damage.faces.join(' + ')}${fall.damage.faces.length > 1 ? ` = ${fall.damage.total}` : ''}`;
    return [
      `${name} `,
      strong(`falls ${fall.feet} feet`),
      `, for ${dice} damage. `,
      ...woundLine(fall.wound, lens),
    ];
  }
  if (roll.total < (tn ?? 1)) return [`${name} `, strong('finds no way up')];
  return [
    `${name} climbs `,
    strong(`${roll.total} feet a round`),
    tn === undefined ? ', if that is enough' : '',
  ];
}

/** A monster's check would show its sheet, so only those who may read that are told of it. */
export function tellCheck(terms: Terms, attempts: Attempt[], lens: Lens): Telling | null {
  const { check } = terms;
  const tn = knownTn(terms, lens);
  const known = attempts.flatMap((attempt) => {
    const who = lens.reads(attempt.creature) && lens.who(attempt.creature);
    return who ? { attempt, who } : [];
  });
  const rows = known.map(({ attempt, who }) =>
    'save' in attempt
      ? saveRow(attempt.save, who)
      : poolRow(
          who,
          attempt.basis,
          attempt.roll,
          !attempt.fall && attempt.roll.total >= (tn ?? -Infinity),
        ),
  );
  const climbing = 'skill' in check && check.skill === 'climb';
  const [fall] = known.flatMap(({ attempt }) =>
    'fall' in attempt && attempt.fall ? attempt.fall : [],
  );
  const told = tellTries(termsText(terms, lens), rows, 'save' in check || tn !== undefined, {
    ruling: fall ? 'Every die shows 1: a fall' : null,
    outcome: climbing
      ? joined(known.map(({ attempt, who }) => climbLine(attempt, who.name, tn, lens)))
      : [],
  });
  return told && { ...told, ...(fall && blowOf(fall.wound, lens)) };
}
