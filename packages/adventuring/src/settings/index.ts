export * from './set-option.ts';
