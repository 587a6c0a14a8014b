import { veiledName } from '@dodeca/adventuring/public';
import type { MonsterAttack } from '../creatures/sheet.ts';

export function withVeil(attack: MonsterAttack, monster: string): MonsterAttack {
  const veiled = veiledName(attack.name, monster);
  return veiled === attack.name ? attack : { ...attack, names: { open: attack.name, veiled } };
}

export const shownName = ({ name, names }: MonsterAttack, veiled: boolean): string =>
  names?.[veiled ? 'veiled' : 'open'] ?? name;
