export type ExploringFrame = never;
