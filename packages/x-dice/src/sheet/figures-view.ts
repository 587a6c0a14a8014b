import { signed, traitsView } from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import type { Modifier } from '@dodeca/protocol';
import { attacksOf, FISTS, harmOf, harmText, toHit, toHitText } from '../combat/attack.ts';
import { CLASSES } from '../creatures/classes.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { armorClass, armorClassParts } from '../rolls/armor-class.ts';
import { diceOf, heroPool } from '../rolls/pools.ts';
import { POOL_IDS, POOL_NAMES } from '../tables/class-tables.ts';
import type { Edition } from '../tables/tables.ts';
import type { AttackView, PoolView } from './view.ts';

const termsIn = (modifiers: Modifier[]): string =>
  modifiers.map(({ name, amount }) => `${name} ${signed(amount)}`).join(', ');

export const poolViews = (sheet: Sheet, world: Edition): PoolView[] =>
  POOL_IDS.filter((id) => sheet.kind === 'hero' || id !== 'md').map((id) => {
    const pool = { id, name: POOL_NAMES[id], dice: diceOf(sheet, id, world) };
    if (sheet.kind === 'monster') return { ...pool, from: '' };
    const { from } = heroPool(sheet, id, world);
    const none = id === 'md' && sheet.race === 'halfling' ? 'No Magic' : '';
    return { ...pool, from: from ? `${CLASSES[from].name} ${sheet.levels[from] ?? 0}` : none };
  });

export function attackViews(sheet: Sheet, world: Edition): AttackView[] {
  const arms = attacksOf(sheet);
  return (arms.length > 0 ? arms : [FISTS]).map((attack) => {
    const { id, name, art, ammunition } = attack;
    const harm = harmOf(sheet, attack, world);
    const dice = `${harm.formula}${harm.talent ? ` by ${harm.talent}` : ''}`;
    return {
      id,
      name,
      art,
      roll: toHitText(sheet, attack, world),
      damage: harmText(harm),
      ...traitsView(ABILITY_TERMS, sheet, id, attack.traits),
      barred: ammunition?.left === 0 ? `No ${ammunition.item}s` : null,
      why: [
        `To hit: d20, ${termsIn(toHit(sheet, attack, world))}. It must reach the target’s AC.`,
        `Damage: ${[dice, termsIn(harm.modifiers)].filter(Boolean).join(', ')}.`,
      ],
    };
  });
}

export function acView(sheet: Sheet): { value: number; why: string[] } {
  const [base, ...rest] = armorClassParts(sheet);
  const parts = [`${base?.name ?? 'Base'} ${base?.amount ?? 0}`, termsIn(rest)];
  return { value: armorClass(sheet), why: [`${parts.filter(Boolean).join(', ')}.`] };
}
