import { FORMAT, formatsOf } from '@dodeca/engine';
import { openStore, type Role, type Store, type StoreLocation } from '@dodeca/store';
import { RULE_SETS } from '../rule-sets.ts';

/** A rule set that is new to a database has nothing in it to upgrade. */
const FORMATS = [
  FORMAT,
  ...RULE_SETS.filter(({ upgrades }) => upgrades.length > 0).map(
    (rules) => `${rules.id} ${formatsOf(rules).rulesFormat}`,
  ),
].join(', ');

/** Backs the database up first, if this version may upgrade tables in it. */
export const openGames = (location: StoreLocation, role: Role): Promise<Store> =>
  openStore(location, role, FORMATS);
