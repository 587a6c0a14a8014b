import { areaOf, boxAround, boxOf, doorsIn, overlap, type Point } from '@dodeca/maps';
import { type CommandOf, LIMITS, type Trigger, type TriggerEffect } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Scene } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { commandFor } from './asking.ts';
import { triggerEvents } from './events.ts';

/** In cells. A walk could step over less. */
const SMALLEST_AREA = 0.2;

const GONE = 'That trigger is no longer on the map.';

const triggerNamed = (tx: Transaction, scene: string, id: string): Trigger =>
  sceneNamed(tx, scene).triggers?.[id] ?? refuse(GONE, 'stale');

function checkOutline({ layout }: Scene, outline: Point[]): void {
  if (!overlap(boxAround(outline), boxOf(layout))) refuse('That area is off the map.');
  if (Math.abs(areaOf(outline)) < SMALLEST_AREA) refuse('That area is too small to step into.');
}

function checkEffect({ rules }: Transaction, scene: Scene, effect: TriggerEffect): void {
  if (effect.kind === 'roll' || effect.kind === 'trap') commandFor(rules, ['anyone'], effect);
  if (effect.kind === 'passage' && !scene.layout.notes[effect.note])
    refuse('That passage is not in this scene.');
  if (effect.kind === 'reveal' && !effect.creatures.every((id) => id in scene.tokens))
    refuse('A trigger can reveal only monsters that are in its scene.');
}

function setTrigger(tx: Transaction, command: CommandOf<'set-trigger'>): void {
  const { scene, trigger: id, name, onDoor, repeats, effects } = command;
  const site = sceneNamed(tx, scene);
  const was = site.triggers?.[id];
  const outline = command.outline ?? was?.outline ?? refuse(GONE);
  if (!was && Object.keys(site.triggers ?? {}).length >= LIMITS.triggersInScene)
    refuse(`A scene has room for ${LIMITS.triggersInScene} triggers.`);
  checkOutline(site, outline);
  if (onDoor && doorsIn(site.layout, outline).length === 0)
    refuse('There is no door in that area.');
  for (const effect of effects) checkEffect(tx, site, effect);
  tx.label(`The trigger ${name} is ${was ? 'changed' : 'added'}`);
  const trigger: Trigger = { ...was, name, outline, repeats, effects };
  if (onDoor) trigger.onDoor = true;
  else delete trigger.onDoor;
  if (repeats && !was?.repeats) delete trigger.spent;
  tx.emit(triggerEvents, { type: 'trigger-set', scene, id, trigger });
}

export const triggerFeature = {
  events: triggerEvents,
  commands: {
    'set-trigger': gmOnly(setTrigger),
    'arm-trigger': gmOnly((tx, { scene, trigger: id, on }) => {
      tx.label(`The trigger ${triggerNamed(tx, scene, id).name} is ${on ? 'armed' : 'disarmed'}`);
      tx.emit(triggerEvents, { type: 'trigger-armed', scene, id, on });
    }),
    'remove-trigger': gmOnly((tx, { scene, trigger: id }) => {
      tx.label(`The trigger ${triggerNamed(tx, scene, id).name} is deleted`);
      tx.emit(triggerEvents, { type: 'trigger-set', scene, id, trigger: null });
    }),
  },
} satisfies Feature;
