import { fateOf, plightOf } from '@dodeca/adventuring';
import { type DamageRoll, signed } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { strong, type CreatureId, type Modifier, type Telling } from '@dodeca/protocol';
import { blowOf, woundLine, type Wound } from '../damage/wound.ts';
import type { Harm } from './attack.ts';

export interface Attacked {
  type: 'attacked';
  by: CreatureId;
  target: CreatureId;
  name: string;
  style: 'Backstab' | 'Bash Heads' | null;
  face: number;
  modifiers: Modifier[];
  total: number;
  ac: number;
  /** What effects and abilities have added to that AC, if any have. */
  guards?: Modifier[];
  mark: string;
  hit: { damage: DamageRoll; talent: Harm['talent']; wound: Wound } | null;
}

function rulingOn({ face, hit }: Attacked): string | null {
  if (hit?.talent === 'Killing Stroke') return 'Killing Stroke: a Fighter’s 20 rolls all HD';
  if (face === 20) return 'A 20 always hits';
  return face === 1 ? 'A 1 always misses' : null;
}

export function tellAttack(event: Attacked, lens: Lens): Telling | null {
  const { name, style, face, modifiers, total, ac, guards = [], mark, hit } = event;
  const [who, target] = [lens.who(event.by), lens.who(event.target)];
  if (!target) return null;
  const outcome = hit ? woundLine(hit.wound, lens) : [];
  const blow = hit
    ? blowOf(hit.wound, lens)
    : { blow: { creature: event.target, text: 'Miss', tone: 'miss' } as const };
  if (!who)
    return (
      hit && {
        line: [
          `Something unseen deals ${hit.damage.total} damage to `,
          strong(target.name),
          ', who ',
          ...plightOf(hit.wound, lens.reads(event.target)),
        ],
        ...blow,
      }
    );

  // A monster's AC is a number on its sheet.
  const against = lens.reads(event.target) ? `, against AC ${ac}` : '';
  const guarded = guards.map((each) => `${each.name} ${signed(each.amount)}`).join(', ');
  const basis = `${name}${against}${guarded && ` (${guarded}${against ? '' : ' to AC'})`}`;
  const fate = hit && fateOf(hit.wound);
  const deadly = hit?.talent === 'Deadly Swordsman' ? ' (Deadly Swordsman)' : '';
  return {
    line: [
      strong(who.name),
      hit ? ' hits ' : ' misses ',
      strong(target.name),
      ...(hit ? [` for ${hit.damage.total}`] : []),
      ...(fate ? [', and ', strong(target.name), ` ${fate}`] : []),
    ],
    mark,
    ...blow,
    card: {
      title: `${who.name} ${style === 'Backstab' ? 'backstabs' : style ? 'bashes' : 'attacks'} ${target.name}`,
      verdict: hit ? { word: 'Hit', tone: 'hit' } : { word: 'Miss', tone: 'miss' },
      rolls: [
        {
          who,
          basis,
          dice: [{ sides: 20, face, kept: true }],
          modifiers,
          total,
          won: hit !== null,
        },
      ],
      ruling: rulingOn(event),
      damage: hit && {
        source: [name + deadly, ...(hit.damage.extras ?? [])].join(' + '),
        dice: hit.damage.dice,
        modifiers: hit.damage.modifiers,
        total: hit.damage.total,
      },
      outcome,
    },
  };
}
