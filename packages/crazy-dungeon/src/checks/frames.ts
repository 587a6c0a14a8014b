export type CheckFrame = never;
