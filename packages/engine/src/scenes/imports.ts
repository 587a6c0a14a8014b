import { boxOf, type Picture } from '@dodeca/maps';
import type { Refused } from '@dodeca/protocol';
import type { RuleSet } from '../rule-set.ts';
import type { TableState } from '../state.ts';
import { transact } from '../transact.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';
import { makeScene } from './commands.ts';
import type { Making } from './events.ts';
import { sceneNamed } from './scene-named.ts';

// What the server does for the GM once it has read an upload.

export function importScene(
  rules: RuleSet,
  state: TableState,
  making: Making,
  chance: Chance,
): Decision | Refused {
  const tx = new Transaction(rules, state, null, chance);
  return transact(tx, () => void makeScene(tx, making));
}

/** It is stretched over the whole scene, as the picture that goes with a file of walls should be. */
export function addPicture(
  rules: RuleSet,
  state: TableState,
  { scene, ...picture }: { scene: string } & Omit<Picture, 'box'>,
  chance: Chance,
): Decision | Refused {
  const tx = new Transaction(rules, state, null, chance);
  return transact(tx, () => {
    const { name, layout } = sceneNamed(tx, scene);
    tx.label(`${name} gets a picture`);
    tx.emit({
      type: 'layout-set',
      scene,
      to: { picture: { ...picture, box: layout.picture?.box ?? boxOf(layout) } },
    });
  });
}
