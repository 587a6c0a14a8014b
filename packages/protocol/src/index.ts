export * from './commands.ts';
export * from './feed.ts';
export type * from './identity.ts';
export * from './limits.ts';
export * from './messages.ts';
export * from './patches.ts';
export * from './requests.ts';
export * from './routes.ts';
export * from './view.ts';
