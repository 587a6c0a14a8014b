import type { DoorKind } from '@dodeca/maps';

export const DOOR_NAMES: Record<DoorKind, string> = {
  door: 'Door',
  locked: 'Locked door',
  barred: 'Barred door',
  secret: 'Secret door',
  window: 'Window',
  portcullis: 'Portcullis',
};
