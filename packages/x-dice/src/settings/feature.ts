import { setOption } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import type { SettingCommand } from './commands.ts';
import { gmOnly } from '@dodeca/engine';

export const settings: Feature<SettingCommand> = {
  handlers: { 'set-option': { access: gmOnly, decide: setOption } },
  procedures: {},
};
