// The open table knows no rules. It keeps the sheets that the GM builds, rolls their formulas and counts the turns.
import { bestiaryFeature, dispatch, type FeatureCommand } from '@dodeca/adventuring';
import type { RuleSet, Typed } from '@dodeca/engine';
import { layoutFeature } from './layouts/feature.ts';
import { layoutFrom, STARTERS } from './layouts/starters.ts';
import { bestiary, denizens } from './monsters/bestiary.ts';
import { importFeature } from './monsters/feature.ts';
import { monsterSchema } from './monsters/schemas.ts';
import { prep } from './prep.ts';
import { fields, missed, rollFeature } from './rolls/feature.ts';
import { initiativeFeature } from './rolls/initiative.ts';
import { requestFeature } from './rolls/requests.ts';
import { trapFeature } from './rolls/traps.ts';
import { conditionFeature, effects, endFight, endTurn } from './sheets/conditions.ts';
import { renewals, sheetFeature } from './sheets/feature.ts';
import { harmFeature } from './sheets/harm.ts';
import { counts, footing, health } from './sheets/health.ts';
import { heroFeature, namedHeroes } from './sheets/heroes.ts';
import { newSheet, type Sheet } from './sheets/sheet.ts';
import { sheetView } from './sheets/view.ts';
import type { Open, World } from './world.ts';

const FEATURES = [
  layoutFeature,
  sheetFeature,
  heroFeature,
  harmFeature,
  conditionFeature,
  rollFeature,
  requestFeature,
  initiativeFeature,
  trapFeature,
  bestiaryFeature(monsterSchema),
  importFeature,
];

type Command = FeatureCommand<(typeof FEATURES)[number]>;

const newWorld: World = {
  layouts: {
    hero: layoutFrom(STARTERS.blank, 'heroes'),
    monster: layoutFrom(STARTERS.blank, 'monsters'),
  },
  uses: { heroes: 'hero', monsters: 'monster' },
  monsters: {},
};

export const open: RuleSet<Sheet, Typed, Command, Typed, World> = {
  id: 'open',
  name: 'Open table',
  tagline: 'Any other game: your own sheets, dice and initiative.',
  upgrades: [],
  newWorld,
  heroes: namedHeroes(newWorld),
  bestiary,
  denizens,
  prep,
  commoner: newSheet({ role: 'monsters' }, {}, newWorld),
  refit: ({ conditions, light }, numbers) => ({ ...numbers, conditions, light }),

  footing,
  health,
  effects,
  light: ({ light }) => light,
  counts,
  sheetView,
  worldView: (world, gm) => (gm ? world : null),

  turns: { by: 'list', endTurn },
  endFight,
  renewals,

  ...dispatch<Open, Command>(FEATURES),
  fields,
  missed,
  rollRequest: (creatures, terms) => ({ ...terms, type: 'ask-for-roll', creatures }),
  trapCommand: (creatures, trap) => ({ ...trap, type: 'spring', creatures }),
};
