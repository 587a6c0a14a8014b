// The smallest rule set that will do: everyone has hit points and one blow.
import {
  type Card,
  type CreatureId,
  idSchema,
  type MissedModifier,
  type Telling,
} from '@dodeca/protocol';
import { z } from 'zod';
import type { Blueprint, Lens, Play, RuleSet } from '../kernel/rule-set.ts';

interface Sheet {
  hp: number;
  most: number;
  /** Heroes strike in the early phase, and monsters in the late one. */
  phase: 'early' | 'late';
  bonuses: Record<string, number>;
}

type Event =
  | { type: 'rolled'; creature: CreatureId; face: number; total: number }
  | { type: 'hurt'; creature: CreatureId; hp: number }
  | { type: 'bonus-set'; creature: CreatureId; id: string; amount: number };

/** Those who have yet to roll. */
interface Request {
  waiting: CreatureId[];
  fallen: CreatureId[];
}

type Brawl = Play<Sheet, Event, Request, null>;

const commands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['hurt', 'heal']), creature: idSchema, amount: z.int() }),
  z.object({ type: z.literal('add-modifier'), creature: idSchema, amount: z.int() }),
  z.strictObject({ type: z.literal('ask'), creatures: z.array(idSchema) }),
]);

const brawler = (name: string, hp: number, phase: Sheet['phase'], color = 0): Blueprint<Sheet> => ({
  id: name.toLowerCase(),
  name,
  art: 'fist',
  color,
  kind: 'Brawler',
  summary: '',
  sheet: { hp, most: hp, phase, bonuses: {} },
});

const BESTIARY = [brawler('Rat', 12, 'late')];

function roll(play: Brawl, creature: CreatureId, purpose: 'attack' | 'check'): number {
  const face = play.diceOf(creature, purpose)(4);
  const bonuses = Object.values(play.game.creatures[creature]!.sheet.bonuses);
  const total = bonuses.reduce((sum, bonus) => sum + bonus, face);
  play.record({ type: 'rolled', creature, face, total });
  return total;
}

function hurt(play: Brawl, creature: CreatureId, amount: number) {
  const { hp, most } = play.game.creatures[creature]!.sheet;
  play.record({ type: 'hurt', creature, hp: Math.max(0, Math.min(most, hp - amount)) });
}

function tell(event: Event, lens: Lens): Telling | null {
  const who = lens.who(event.creature);
  if (!who || event.type === 'bonus-set') return null;
  if (event.type === 'hurt') return { line: [`${who.name} is hurt`] };
  const { face, total } = event;
  const dice = [{ sides: 4, face, kept: true }];
  const card: Card = {
    title: `${who.name} rolls`,
    verdict: { word: 'Rolled', tone: 'plain' },
    rolls: [{ who, basis: '1d4', dice, modifiers: [], total, won: true }],
    ruling: null,
    damage: null,
    outcome: [],
  };
  return { line: [card.title], card };
}

export const brawl: RuleSet<Sheet, Event, z.infer<typeof commands>, Request, null> = {
  id: 'brawl',
  name: 'Brawl',
  tagline: 'One blow each.',
  upgrades: [],
  newWorld: null,
  heroes: ['Ash', 'Bay', 'Cob', 'Dell'].map((name, index) => brawler(name, 30, 'early', index + 1)),
  bestiary: () => BESTIARY,
  commoner: brawler('Commoner', 4, 'late').sheet,

  footing: ({ hp }) => (hp > 0 ? 'standing' : 'down'),
  health: ({ hp, most }, exact) => ({
    word: hp > 0 ? 'Up' : 'Down',
    share: exact ? hp / most : Math.sign(hp),
    points: exact ? { now: hp, most } : null,
  }),
  counts: ({ hp }) => ({ hp }),
  sheetView: () => ({ title: 'Brawler' }),

  turns: {
    by: 'plans',
    beginRound: () => ['plans', 'early', 'late', 'end'].map((id) => ({ id, mark: id, name: id })),
    initiative: () => 0,
    options: ({ sheet: { phase } }) => [
      {
        id: 'strike',
        name: 'Strike',
        art: 'fist',
        phase,
        summary: '1d4',
        cost: null,
        takes: 'target',
        barred: null,
      },
    ],
  },
  act(play, { actor, targets }) {
    for (const { id } of targets) hurt(play, id, roll(play, actor.id, 'attack'));
  },

  commands,
  access: () => 'gm',
  rollRequest: (creatures, terms) => ({ ...terms, type: 'ask', creatures }),
  decide(play, command) {
    if (command.type !== 'ask') {
      const [{ id: creature }, { type, amount }] = [play.creature(command.creature), command];
      if (type === 'add-modifier') play.record({ type: 'bonus-set', creature, id: 'gm', amount });
      else hurt(play, creature, type === 'hurt' ? amount : -amount);
      return;
    }
    const fallen = command.creatures.filter((id) => play.creature(id).sheet.hp === 0);
    if (fallen.length > 0) play.bar('The fallen cannot roll.');
    play.push({ waiting: command.creatures, fallen });
  },

  questions: ({ creatures }, { waiting, fallen }) =>
    waiting
      .filter((id) => creatures[id] && (creatures[id].sheet.hp > 0 || fallen.includes(id)))
      .map((creature) => ({
        topic: 'roll',
        isRoll: true,
        creature,
        title: 'Roll',
        text: '',
        options: [{ id: 'roll', label: 'Roll', detail: '', creature: null }],
        fallback: 'roll',
      })),
  resume(play, request, reply) {
    if (!reply) return;
    roll(play, reply.creature, 'check');
    play.push({ ...request, waiting: request.waiting.filter((id) => id !== reply.creature) });
  },

  missed: {
    occasions: { attack: 'The blow' },
    impose: (play, id, { creature, amount }: MissedModifier) =>
      play.record({ type: 'bonus-set', creature, id, amount }),
    lift: (play, id, creature) => play.record({ type: 'bonus-set', creature, id, amount: 0 }),
  },

  evolve({ creatures }, event) {
    const sheet = creatures[event.creature]?.sheet;
    if (!sheet || event.type === 'rolled') return;
    if (event.type === 'hurt') sheet.hp = event.hp;
    else if (event.amount === 0) delete sheet.bonuses[event.id];
    else sheet.bonuses[event.id] = event.amount;
  },
  tell,
};
