// The GM adds, changes and deletes spells and Powers, and heroes' copies follow.
import { ifKnown, onHero } from '@dodeca/adventuring';
import { sameWord, SPELL_LIMITS } from '@dodeca/adventuring/public';
import { amend, copyOf, gmOnly, refuse } from '@dodeca/engine';
import { type CreatureId, housekeeping, sameJson, strong } from '@dodeca/protocol';
import { z } from 'zod';
import type { DungeonPlay, Feature } from '../play.ts';
import { ownIdSchema, ownPowerSchema, ownSpellSchema } from './own-schemas.ts';
import {
  type OwnPower,
  type OwnSpell,
  type OwnTalents,
  ownTalentsOf,
  taught,
  type Taught,
} from './own.ts';

const schemas = [
  z.strictObject({ type: z.literal('set-spell'), spell: ownSpellSchema }),
  z.strictObject({ type: z.literal('delete-spell'), id: ownIdSchema }),
  z.strictObject({ type: z.literal('set-power'), power: ownPowerSchema }),
  z.strictObject({ type: z.literal('delete-power'), id: ownIdSchema }),
] as const;

type TalentCommand = z.infer<(typeof schemas)[number]>;

type Own = OwnSpell | OwnPower;

export type TalentEvent =
  | {
      type: 'talent-set';
      list: keyof OwnTalents;
      talent: Own;
      change: 'adds' | 'changes' | 'deletes';
    }
  /** With the name of a spell that it learns or forgets by this. */
  | {
      type: 'taught';
      creature: CreatureId;
      to: Taught;
      news?: { verb: 'learns' | 'forgets'; name: string };
    };

const NOUNS = { spells: 'spell', powers: 'Power' };

const listIn = ({ game }: DungeonPlay, list: keyof OwnTalents): Own[] =>
  ownTalentsOf(game.world)[list];

/** A deleted spell is forgotten, and its place is free again. A Power is for good, so its Hunter keeps it. */
function renewCopies(play: DungeonPlay, deleted?: Own): void {
  const { spells, powers } = ownTalentsOf(play.game.world);
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    if (sheet.kind !== 'hero') continue;
    const { ownSpells = [], ownPower } = sheet;
    const kept = ownSpells.filter(({ id }) => id !== deleted?.id);
    const to = taught(
      kept.map((spell) => spells.find(({ id }) => id === spell.id) ?? spell),
      powers.find(({ id }) => id === ownPower?.id) ?? ownPower,
    );
    if (sameJson(to, taught(ownSpells, ownPower))) continue;
    const news = deleted &&
      kept.length < ownSpells.length && { news: { verb: 'forgets', name: deleted.name } as const };
    play.record<TalentEvent>({ type: 'taught', creature, to, ...news });
  }
}

export function setTalent(play: DungeonPlay, list: keyof OwnTalents, talent: Own): void {
  const listed = listIn(play, list);
  const old = listed.find(({ id }) => id === talent.id);
  if (sameJson(old, talent)) return;
  if (listed.some(({ id, name }) => id !== talent.id && sameWord(name, talent.name)))
    refuse(`There is already a ${NOUNS[list]} called ${talent.name}.`);
  if (!old && listed.length >= SPELL_LIMITS.list)
    refuse(`A table can have at most ${SPELL_LIMITS.list} ${NOUNS[list]}s of its own.`);
  play.record<TalentEvent>({ type: 'talent-set', list, talent, change: old ? 'changes' : 'adds' });
  play.everywhere(() => renewCopies(play));
}

function deleteTalent(play: DungeonPlay, list: keyof OwnTalents, id: string): void {
  const talent =
    listIn(play, list).find((each) => each.id === id) ??
    refuse(`That ${NOUNS[list]} is no longer there.`, 'stale');
  play.record<TalentEvent>({ type: 'talent-set', list, talent, change: 'deletes' });
  if (list === 'spells') play.everywhere(() => renewCopies(play, talent));
}

export const ownTalents: Feature<TalentCommand, TalentEvent> = {
  schemas,
  commands: {
    'set-spell': gmOnly((play, { spell }) => setTalent(play, 'spells', spell)),
    'delete-spell': gmOnly((play, { id }) => deleteTalent(play, 'spells', id)),
    'set-power': gmOnly((play, { power }) => setTalent(play, 'powers', power)),
    'delete-power': gmOnly((play, { id }) => deleteTalent(play, 'powers', id)),
  },
  events: {
    'talent-set': {
      evolve({ world }, { list, talent, change }) {
        const listed: Own[] = (world.talents ??= { spells: [], powers: [] })[list];
        const at = listed.findIndex(({ id }) => id === talent.id);
        listed.splice(
          at < 0 ? listed.length : at,
          1,
          ...(change === 'deletes' ? [] : [copyOf(talent)]),
        );
      },
      tell: ({ list, talent, change }) =>
        housekeeping(`The GM ${change} the ${NOUNS[list]} `, strong(talent.name)),
    },
    taught: {
      evolve: onHero((hero, { to }) =>
        amend(hero, { ownSpells: null, ownPower: null, ...copyOf(to) }),
      ),
      tell: ifKnown(({ name }, { news }) =>
        news ? { line: [strong(name), ` ${news.verb} `, strong(news.name)] } : null,
      ),
    },
  },
};
