import { type Setting, settingOf as pick } from '@dodeca/adventuring/public';
import { type OptionId, OPTIONS } from './options.ts';

export const OPTION_WORDS = OPTIONS.words;

export const settingOf = (option: OptionId, on: boolean): Setting => pick(OPTION_WORDS[option], on);
