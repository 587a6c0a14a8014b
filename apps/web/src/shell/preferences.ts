// How this browser's user likes things, at any table.
import { read, write } from '../ui/storage.ts';

type Preference = 'volume' | 'chimes' | 'learnt' | 'shortcuts' | 'planner' | 'initiative';

export const preference = (name: Preference): string | null => read(name);
export const rememberPreference = (name: Preference, value: string): void => write(name, value);
