import { plainText } from '@dodeca/protocol';
import type { AbilityTerms } from '../abilities/schemas.ts';
import { heroFileText } from '../characters/hero-text.ts';
import { exampleItems } from '../gear/examples.ts';
import type { ArmsTerms, MadeItem } from '../gear/own-item.ts';
import type { HeroInView, WorldInView } from '../views.ts';
import { type Cast, company } from './company.ts';

/** What the rulings on items need of a rule set. Its hero has room for a few things. */
export interface Armourer extends Cast {
  arms: ArmsTerms;
  terms: AbilityTerms;
  file: { format: string; version: number };
  /** The listed weapon that a test hides and reprices. */
  listed: string;
}

/** Ann, Bob and Cy at a table whose GM makes items. */
export function armoury(cast: Armourer) {
  const party = company(cast);
  const { table, gm, ann } = party;
  type Hero = typeof ann;
  const examples = exampleItems(cast.arms, cast.terms);
  const trade = () => (table.view('gm').world as WorldInView).trade;
  const gmSheet = ({ id }: Hero) => table.view('gm').creatures[id]!.sheet as HeroInView;

  /** Makes an example with these changes, and gives its id. */
  function invent(example: string, changes: Partial<MadeItem> = {}): string {
    const known = trade().own.map(({ id }) => id);
    const item = { ...examples.find(({ name }) => name === example), ...changes };
    gm('save-own-item', { id: null, item });
    return trade().own.find(({ id }) => !known.includes(id))!.id;
  }
  const grant = (item: string, count = 1, { id } = ann) =>
    gm('put-item', { place: { creature: id }, item, count });
  const stackIn = (words: string, hero = ann) =>
    hero.sheet().pack.items.find(({ label }) => label.includes(words))!.id;
  const deeds = ({ id, seat }: Hero = ann) => table.seatView(seat).controls[id]!.deeds;

  return {
    ...party,
    trade,
    gmSheet,
    invent,
    grant,
    stackIn,
    deeds,
    /** Such as "Wand (4 of 5 charges)", for all that is the GM's own. */
    pack: (hero = ann) =>
      hero
        .sheet()
        .pack.items.flatMap(({ lot, label, state }) =>
          typeof lot.item === 'string' ? [] : state ? `${label} (${state})` : label,
        ),
    /** Does the first deed whose name has these words. */
    use(words: string, at: string, faces: number[] = [], hero = ann) {
      const deed = deeds(hero).find(({ name }) => name.includes(words))!.id;
      table.do({ type: 'do', creature: hero.id, deed, targets: [table.id(at)] }, hero.seat, faces);
    },
    said: () => table.feed.party.map(({ line }) => plainText(line)),
    /** All that Ann's player and the spectators have been sent. */
    sent: () => JSON.stringify([table.view('party'), table.seatView(ann.seat), table.feed.party]),
    fileOf: ({ saved }: HeroInView, savedBy?: 'player') =>
      heroFileText(cast.file, { name: 'Twin', art: 'cowled', color: 2 }, saved, savedBy),
    /** The GM loads it, and allows what is beyond the rules. Gives the sheet that the GM sees. */
    load(file: string) {
      table.do({ type: 'allow', command: { type: 'rules', command: { type: 'load-hero', file } } });
      return table.view('gm').creatures[table.id('Twin')]!.sheet as HeroInView;
    },
  };
}
