import { type Block, optionAt } from '@dodeca/adventuring/public';
import { type OptionId, type Options, OPTIONS } from '../settings/options.ts';

export const option = (id: OptionId, options: Options): Block =>
  optionAt(OPTIONS.words[id], options[id]);
