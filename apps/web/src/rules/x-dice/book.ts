import type { Book } from '@dodeca/adventuring/public';
import { ruleBook, type WorldView } from '@dodeca/x-dice/public';

export const bookOf = (world: unknown): Book => ruleBook(world as WorldView | null);
