export { OPTION_IDS, type OptionId, type Options, USUAL_OPTIONS } from './options.ts';
export { OPTION_WORDS, settingOf } from './wording.ts';
