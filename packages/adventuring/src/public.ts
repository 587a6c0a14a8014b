// What a browser may use. At run time it reaches neither the engine nor a bestiary.
export * from './effects/effect.ts';
export * from './figures.ts';
export * from './files/encoding.ts';
export * from './health/health.ts';
export * from './remembered.ts';
export * from './rolls/damage-roll.ts';
export * from './rolls/modifiers.ts';
export * from './schemas.ts';
export * from './characters/public.ts';
export * from './gear/public.ts';
export * from './monsters/public.ts';
export * from './overrides/public.ts';
export * from './requests/public.ts';
export * from './rule-book/public.ts';
export * from './settings/public.ts';
export * from './time/public.ts';
export * from './trade/public.ts';
