import { createContext } from 'svelte';
import type { GroupChoice } from './group-choice.svelte.ts';
import type { HeroChoice } from './hero-choice.svelte.ts';

/** Shared, since targets are chosen on the map as well as from a list. */
export interface Choices {
  hero: HeroChoice;
  monsters: GroupChoice;
}

export const [useChoices, provideChoices] = createContext<Choices>();
