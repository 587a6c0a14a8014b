export { OPTIONS, type Options, USUAL_OPTIONS } from './options.ts';
