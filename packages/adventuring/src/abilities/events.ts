import { amend, type Play } from '@dodeca/engine';
import { type CreatureId, strong } from '@dodeca/protocol';
import { ifKnown, ifReadable, onSheet, type RuleEvents } from '../assembly/feature.ts';
import { RECHARGE_DIE } from './ability.ts';
import type { Gifts } from './held.ts';
import type { WithAbilities } from './rules.ts';
import { tellWorked, type Worked } from './tell.ts';

/** What is `secret` comes of an unidentified item, and is for the GM. */
export type AbilityEvent =
  | Worked
  | { type: 'hp-regained'; creature: CreatureId; hp: number }
  /** With null, one of them is no longer kept. */
  | { type: 'gifts-set'; creature: CreatureId; to: { [Key in keyof Gifts]?: Gifts[Key] | null } }
  | {
      type: 'recharge-rolled';
      creature: CreatureId;
      name: string;
      face: number;
      ready: boolean;
      secret?: true;
    }
  /** One that has only words, for the GM to rule on. */
  | {
      type: 'ability-invoked';
      creature: CreatureId;
      name: string;
      text: string;
      mark?: string;
      secret?: true;
    };

export const abilityEvents: RuleEvents<AbilityEvent, WithAbilities['sheet']> = {
  worked: { tell: tellWorked },
  'hp-regained': { evolve: onSheet((sheet, { hp }) => Object.assign(sheet, { hp, dead: false })) },
  'gifts-set': { evolve: onSheet((sheet, { to }) => amend(sheet, to)) },
  'recharge-rolled': {
    tell: ifReadable((who, { name, face, ready, secret }, lens) =>
      secret && !lens.gm
        ? null
        : {
            line: [
              strong(who.name),
              `’s ${name} ${ready ? 'is ready again' : 'does not recharge'}: ${face} on a d${RECHARGE_DIE}`,
            ],
          },
    ),
  },
  'ability-invoked': {
    tell: ifKnown((who, { creature, name, text, mark, secret }, lens) => ({
      line: [
        strong(who.name),
        ' uses ',
        strong(name),
        ...((secret ? lens.gm : lens.reads(creature)) ? [`: ${text}`] : []),
      ],
      ...(mark && { mark }),
      ownWords: true,
    })),
  },
};

type Gift = Extract<AbilityEvent, { type: 'gifts-set' }>['to'];

export function setGifts(play: Play, creature: CreatureId, to: Gift): void {
  play.record<AbilityEvent>({ type: 'gifts-set', creature, to });
}
