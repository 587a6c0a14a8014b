import { optionEvents, type OptionSet } from '@dodeca/adventuring';
import { type OptionId, OPTIONS } from './options.ts';

export type SettingEvent = OptionSet<OptionId>;

export const settingEvents = optionEvents(OPTIONS);
