import { castSpell, raisingQuestion } from '@dodeca/adventuring';
import { aimOf, raises, sameWord } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import { comeIntoTheOpen } from '../combat/strike.ts';
import { barToTurn, markOf } from '../combat/turns.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { footing } from '../creatures/traits.ts';
import { beFound } from '../exploring/hiding.ts';
import type { Offer, Procedure, XDiceGame, XDicePlay } from '../play.ts';
import type { World } from '../world.ts';
import { asCastBy, spellSummary } from './caster.ts';
import { type Source, sourcesOf } from './sources.ts';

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
  if (paid === null) return;
  const spell = asCastBy(caster.sheet, source.spell, play.game.world);
  if (spell.target === 'foe') {
    comeIntoTheOpen(play, caster);
    for (const target of targets) beFound(play, target);
  }
  const [by, mark] = [caster.id, markOf(play, caster)];
  castSpell(play, { by, spell, targets: targets.map(({ id }) => id), paid, mark });
}

function sourceIn(
  { creatures, world }: XDiceGame,
  frame: RaisingFrame,
): [Creature<Sheet>, Source] | [] {
  const caster = creatures[frame.caster];
  if (caster?.sheet.kind !== 'hero' || footing(caster.sheet) !== 'standing') return [];
  const source = sourcesOf(caster.id, caster.sheet, world).find(({ id }) => id === frame.source);
  return source ? [caster, source] : [];
}

export const raising: Procedure<RaisingFrame> = {
  questions(game, frame) {
    const [caster, source] = sourceIn(game, frame);
    if (!caster || !source) return [];
    return [raisingQuestion(game, caster, { name: source.spell.name, cost: source.cost })];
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
  return (
    does?.every(
      (each) => each.kind === 'condition' && sameWord(each.name, 'charmed') && !each.eachRound,
    ) ?? false
  );
}

export function spellOffers(caster: Creature<Sheet>, world: World, phase: PhaseId | null): Offer[] {
  const { id: creature, sheet: hero } = caster;
  if (hero.kind !== 'hero') return [];
  return sourcesOf(creature, hero, world).map((source) => {
    const { id, spell, variant, cost, barred } = source;
    return {
      option: {
        id,
        name: spell.name,
        art: spell.art,
        phase,
        variant,
        cost,
        summary: spellSummary(hero, spell, world),
        ...(raises(spell) ? { takes: 'nothing' } : aimOf(spell)),
        barred: barToTurn(hero, world) ?? barred,
      },
      ...(spell.area && { does: asCastBy(hero, spell, world).does }),
      item: source.item,
      act(play, { actor, targets }) {
        if (raises(spell))
          play.push<RaisingFrame>({ type: 'raising', caster: creature, source: id });
        else cast(play, actor, source, targets);
      },
    };
  });
}
