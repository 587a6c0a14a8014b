import { byName, canSee, type Creature } from '@dodeca/engine';
import { type CreatureId, opposes, type PhaseId } from '@dodeca/protocol';
import { barToTurn } from '../combat/turns.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { footing } from '../creatures/traits.ts';
import type { Offer, Procedure, XDiceGame, XDicePlay } from '../play.ts';
import type { World } from '../world.ts';
import { spellSummary } from './caster.ts';
import { type Source, sourcesOf } from './sources.ts';
import { work } from './working.ts';

/** The dead are no targets, so a spell that raises them asks whom, and is paid for only then. */
export interface RaisingFrame {
  type: 'raising';
  caster: CreatureId;
  source: string;
}

function cast(
  play: XDicePlay,
  caster: Creature<Sheet>,
  source: Source,
  targets: Creature<Sheet>[],
): void {
  if (caster.sheet.kind !== 'hero') return;
  const paid = source.pay(play);
  if (paid !== null) work(play, { caster, hero: caster.sheet, spell: source.spell, targets, paid });
}

const deadFriends = ({ creatures }: XDiceGame, caster: Creature<Sheet>): Creature<Sheet>[] =>
  Object.values(creatures)
    .filter(({ sheet, benched }) => sheet.dead && !benched)
    .filter((other) => !opposes(other, caster) && canSee(caster, other))
    .sort(byName);

function sourceIn(
  { creatures, world }: XDiceGame,
  frame: RaisingFrame,
): [Creature<Sheet>, Source] | [] {
  const caster = creatures[frame.caster];
  if (caster?.sheet.kind !== 'hero' || footing(caster.sheet) !== 'standing') return [];
  const source = sourcesOf(caster.id, caster.sheet, world).find(({ id }) => id === frame.source);
  return source ? [caster, source] : [];
}

const NOBODY = { id: 'nobody', label: 'Nobody', detail: 'Keep the spell', creature: null };

export const raising: Procedure<RaisingFrame> = {
  questions(game, frame) {
    const [caster, source] = sourceIn(game, frame);
    if (!caster || !source) return [];
    const dead = deadFriends(game, caster);
    return [
      {
        creature: caster.id,
        topic: 'raising',
        title: `${source.spell.name}: for whom?`,
        text: dead.length > 0 ? `${source.cost}.` : 'Nobody on your side is dead.',
        options: [
          ...dead.map(({ id, name }) => ({ id, label: name, detail: 'Dead', creature: id })),
          NOBODY,
        ],
        fallback: NOBODY.id,
      },
    ];
  },
  resume(play, frame, reply) {
    const [caster, source] = sourceIn(play.game, frame);
    const target = play.game.creatures[reply?.option ?? ''];
    if (caster && source && target) cast(play, caster, source, [target]);
  },
};

/** A charm leaves its target none the worse, and what a spell of judgement does is for the GM to say. */
export function isHarmless({ id, sheet }: Creature<Sheet>, action: string, world: World): boolean {
  const sources = sheet.kind === 'hero' ? sourcesOf(id, sheet, world) : [];
  const does = sources.find((source) => source.id === action)?.spell.does;
  return does?.kind === 'judgement' || (does?.kind === 'condition' && does.condition === 'charmed');
}

export function spellOffers(caster: Creature<Sheet>, world: World, phase: PhaseId | null): Offer[] {
  const { id: creature, sheet: hero } = caster;
  if (hero.kind !== 'hero') return [];
  return sourcesOf(creature, hero, world).map((source) => {
    const { id, spell, variant, cost, barred } = source;
    const raises = spell.does.kind === 'raising';
    const aimed = !raises && (spell.target === 'foe' || spell.target === 'friend');
    return {
      option: {
        id,
        name: spell.name,
        art: spell.art,
        phase,
        variant,
        cost,
        summary: spellSummary(hero, spell, world),
        takes: aimed ? 'target' : 'nothing',
        ...(aimed && spell.most > 1 && { most: spell.most }),
        ...(aimed && spell.target === 'friend' && { friendly: true }),
        barred: barToTurn(hero, world) ?? barred,
      },
      act(play, { actor, targets }) {
        if (raises) play.push<RaisingFrame>({ type: 'raising', caster: creature, source: id });
        else cast(play, actor, source, targets);
      },
    };
  });
}
