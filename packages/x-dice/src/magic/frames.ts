export type MagicFrame = never;
