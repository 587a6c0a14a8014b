import type {
  AbilityTerms,
  ArmsTerms,
  Authored,
  Book,
  Built,
  GearCommand,
  HeroInView,
  Kit,
  MonsterCommand,
  OptionList,
  Overruling,
  OwnItem,
  Reworking,
  RulingChoices,
  SheetInView,
  TimeCommand,
  TradeCommand,
  TrapPileCommand,
  UnleashCommand,
  WorldInView,
} from '@dodeca/adventuring/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Ruling } from '../../table/frame/panels.svelte.ts';
import type { RuleSetUi, RulingForm } from '../../table/rule-set-ui.ts';
import type { Lazy } from '../../ui/lazy.ts';
import type { Codex } from './monsters/codex.ts';

export type Magic = Pick<OwnItem, 'power' | 'charges'>;

export interface NamedCheck {
  name: string;
  check: object;
  /** The rules set the number to beat. */
  hasOwnTn?: boolean;
}

/** What a game tells the shared screens of itself. It is fetched with the first of them. */
export interface Reference {
  kitOf(top: Tabletop): Kit;
  rulings: RulingChoices;
  abilityTerms: AbilityTerms;
  armsTerms: ArmsTerms;
  /** The rolls that can be asked for by name alone. */
  checks(): Promise<{ CHECKS: NamedCheck[] }>;
  codex(): Promise<{ codex: Codex<Authored> }>;
  options: OptionList<string>;
  /** What a player can be asked in the middle of another's turn; null where nothing. */
  reactions: string | null;
  /** What a rest gives, and the HP that it would leave a hero with, if those would change. */
  restAt(top: Tabletop): { words: string; hpOf(hero: HeroInView): string | null };
  /** The sides of the die that the game's pools are made of. */
  die: 6 | 12;
  heroFile: { format: string; version: number };
  /** For a game in which the GM's own items can hold magic. */
  MagicFields?: Lazy<{ magic: Magic; set: (magic: Magic, art?: string) => void }>;
}

type Unneeded = 'rollInitiative' | 'FieldNames' | 'DealTotal' | 'ruleless';

export interface AdventureUi extends Required<Omit<RuleSetUi, Unneeded>> {
  forms: Record<Ruling, RulingForm>;
  /** `world` is the view of a table, or null away from any. */
  book(): Promise<{ bookOf: (world: unknown) => Book }>;
  /** Only a lazy part may ask: see `withReference`. */
  reference(): Reference;
}

export type AdventureCommand =
  | GearCommand
  | TradeCommand
  | TrapPileCommand
  | UnleashCommand
  | TimeCommand
  | MonsterCommand
  | Overruling
  | Reworking
  | { type: 'set-option'; option: string; on: boolean }
  | { type: 'ask-for-roll'; creatures: string[]; check: unknown; now: boolean }
  | { type: 'build-hero'; build: Built }
  | { type: 'load-hero'; file: string }
  | { type: 'surprise-hero' };

// The protocol cannot know a rule set's views. These are read only at a table of such a game.
export const adventureOf = (top: Tabletop): AdventureUi => top.ruleSet as AdventureUi;
export const referenceOf = (top: Tabletop): Reference => adventureOf(top).reference();
export const worldOf = (top: Tabletop): WorldInView => top.table.world as WorldInView;
export const sheetOf = ({ sheet }: CreatureView): SheetInView | null => sheet as SheetInView | null;

export const kitOf = (top: Tabletop): Kit => referenceOf(top).kitOf(top);

type Sender<Command> = (top: Tabletop, command: Command) => Promise<boolean>;

/** A function that sends one game's commands, and says whether each was accepted. */
export const senderOf =
  <Command>(): Sender<Command> =>
  async (top, command) =>
    (await top.send({ type: 'rules', command })).ok;

export const sendRule = senderOf<AdventureCommand>();
