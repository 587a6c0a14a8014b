// A monster may take several rows, one for each attack.
import { nameKey } from '../own-monsters.ts';
import { MONSTER_LIMITS } from '../vocabulary.ts';
import { ATTACK_FIELDS, FIELDS } from './headings.ts';
import {
  type AttackCells,
  type Findings,
  type Listing,
  quoted,
  TOO_MANY,
  Unreadable,
} from './reading.ts';
import { isNothing } from './spellings.ts';
import { sameValue } from './understand.ts';

const isAttack = (attack: AttackCells): boolean =>
  ATTACK_FIELDS.some((field) => !isNothing(attack[field].text));

const sameAttack = (a: AttackCells, b: AttackCells): boolean =>
  ATTACK_FIELDS.every((field) => a[field].text === b[field].text);

function join(first: Listing, { place, cells, attacks }: Listing, findings: Findings): void {
  const differing = FIELDS.filter((field) => field !== 'name' && cells[field].text !== '').find(
    (field) => !sameValue(field, first.cells[field], cells[field]),
  );
  if (differing) {
    const [here, there] = [cells[differing], first.cells[differing]];
    findings.problems.push(
      `${here.place}: ${quoted(here.text)} differs from ${quoted(there.text)} in ${first.place}, which is also called ${quoted(first.cells.name.text)}. Make them agree, or give this monster another name.`,
    );
    return;
  }
  // One past the limit is enough to be refused.
  if (first.attacks.length > MONSTER_LIMITS.attacks) return;
  const added = attacks.filter((attack) => !first.attacks.some((had) => sameAttack(had, attack)));
  if (added.length === 0)
    findings.warnings.push(`${place} repeats ${first.place}, and was left out.`);
  first.attacks.push(...added);
}

/** One listing for each monster, in the order in which they first appear. */
export function gather(listings: Iterable<Listing>, findings: Findings): Listing[] {
  const monsters: Listing[] = [];
  const named = new Map<string, Listing>();
  let above: Listing | undefined;
  for (const written of listings) {
    const listing = { ...written, attacks: written.attacks.filter(isAttack) };
    const key = nameKey({ name: listing.cells.name.text.normalize() });
    const attackOnly =
      listing.attacks.length > 0 && FIELDS.every((field) => listing.cells[field].text === '');
    const first = attackOnly ? above : named.get(key);
    if (first) join(first, listing, findings);
    else if (monsters.push(listing) > MONSTER_LIMITS.monsters) throw new Unreadable(TOO_MANY);
    above = first ?? listing;
    if (key !== '') named.set(key, above);
  }
  return monsters;
}
