// The chapter on what one table has made of the lists of gear.
import { describeAbility, describeTraits, itemTerms } from '../abilities/describe.ts';
import type { AbilityTerms } from '../abilities/schemas.ts';
import { inHalves } from '../figures.ts';
import type { Kit } from '../gear/kit.ts';
import type { OwnItem } from '../gear/own-item.ts';
import type { HouseLists } from '../trade/house-lists.ts';
import { type Chapter, houseRule, type Row, type Section, section, table } from './book.ts';

/** What an item does besides its plain numbers, a sentence or two for each thing. */
export const itemSentences = (
  terms: AbilityTerms,
  { weapon = { class: '' }, abilities = [] }: OwnItem,
): string[] =>
  [
    describeTraits(terms, weapon),
    ...abilities.map((ability) => `${ability.name}: ${describeAbility(itemTerms(terms), ability)}`),
  ].filter(Boolean);

function addedRow(kit: Kit, terms: AbilityTerms, item: OwnItem): Row {
  // Its abilities are named in the sentences.
  const { detail, mark } = kit.describe({ ...item, abilities: [] });
  const load = kit.scales ? ` · Load ${inHalves(item.load)}` : '';
  const notes = [detail + load, ...itemSentences(terms, item)].join('. ').replaceAll('..', '.');
  return {
    art: item.art,
    cells: [item.name, `${item.price}\u00a0gp`, notes],
    ...(mark && { mark }),
  };
}

const listing = (title: string, text: string, columns: string[], rows: Row[]): Section[] =>
  rows.length > 0 ? [section(title, houseRule(text), table(columns, rows))] : [];

/** The book with that chapter before its credits, if the table has changed anything. */
export function withHouseGear(
  chapters: Chapter[],
  kit: Kit,
  terms: AbilityTerms,
  house?: HouseLists,
): Chapter[] {
  if (!house) return chapters;
  const changed = Object.entries(kit.items).flatMap(([id, { name, art, price }]): Row[] => {
    const entry = house.amended[id];
    const here = entry?.hidden ? 'Not sold' : `${entry?.price ?? price} gp`;
    return entry ? [{ art, cells: [name, `${price} gp`, here] }] : [];
  });
  const sections = [
    ...listing(
      'Added weapons and armour',
      'These are sold beside the game’s own, to new heroes and in the shop.',
      ['Item', 'Price', 'Notes'],
      house.added.map((item) => addedRow(kit, terms, item)),
    ),
    ...listing(
      'Changed prices and hidden gear',
      'These take the place of the usual prices. A hero who owns what is not sold keeps it.',
      ['Item', 'Usual price', 'At this table'],
      changed,
    ),
  ];
  return chapters.toSpliced(-1, 0, { title: 'This table’s gear', art: 'relic-blade', sections });
}
