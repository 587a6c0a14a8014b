// Casting those of the GM's own spells that are not rolled to hit.
import { castSpell, raisingQuestion } from '@dodeca/adventuring';
import { aimOf, footing, raises, scaled } from '@dodeca/adventuring/public';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Hero } from '../creatures/sheet.ts';
import type { DungeonGame, DungeonPlay, Feature, Offer } from '../play.ts';
import { type OwnSpell, ownSpellText } from '../talents/own.ts';
import { asAction, asCaster, type Caster, payCast } from './casting.ts';
import { barToCasting, castCost } from './casts.ts';
import { measuresOf } from './scales.ts';

interface RaisingFrame {
  type: 'raising';
  caster: CreatureId;
  spell: string;
  mark: PhaseId | null;
}

/** With this caster's numbers in them. */
export const ownSpellsOf = (hero: Hero): OwnSpell[] =>
  (hero.ownSpells ?? []).flatMap((spell) =>
    spell.attack ? [] : { ...spell, does: scaled(spell.does, measuresOf(hero)) },
  );

function cast(
  play: DungeonPlay,
  caster: Caster,
  spell: OwnSpell,
  targets: CreatureId[],
  mark: PhaseId | null,
): void {
  payCast(play, caster);
  castSpell(play, { by: caster.id, spell, targets, paid: 'One cast', ...(mark && { mark }) });
}

const offersOf = (caster: Caster, phase: PhaseId | null): Offer[] =>
  ownSpellsOf(caster.sheet).map((spell) => ({
    option: {
      id: spell.id,
      name: spell.name,
      art: spell.art,
      phase,
      summary: spell.does[0] ? ownSpellText(spell) : spell.text,
      cost: castCost(caster.sheet),
      barred: barToCasting(caster.sheet),
      ...(raises(spell) ? { takes: 'nothing' } : aimOf(spell)),
    },
    does: spell.does,
    act(play, { targets }) {
      if (raises(spell))
        play.push<RaisingFrame>({
          type: 'raising',
          caster: caster.id,
          spell: spell.id,
          mark: phase,
        });
      else
        cast(
          play,
          caster,
          spell,
          targets.map(({ id }) => id),
          phase,
        );
    },
  }));

function raiserIn({ creatures }: DungeonGame, frame: RaisingFrame): [Caster, OwnSpell] | [] {
  const caster = asCaster(creatures[frame.caster]);
  const spell = caster && ownSpellsOf(caster.sheet).find(({ id }) => id === frame.spell);
  return spell && footing(caster.sheet) === 'standing' ? [caster, spell] : [];
}

export const ownSpells: Feature<never, never, RaisingFrame> = {
  ...asAction(offersOf),
  procedures: {
    raising: {
      questions(game, frame) {
        const [caster, spell] = raiserIn(game, frame);
        if (!caster || !spell) return [];
        const cost = castCost(caster.sheet) ?? 'Uses no cast';
        return [raisingQuestion(game, caster, { name: spell.name, cost })];
      },
      resume(play, frame, reply) {
        const [caster, spell] = raiserIn(play.game, frame);
        const target = play.game.creatures[reply?.option ?? ''];
        if (caster && spell && target) cast(play, caster, spell, [target.id], frame.mark);
      },
    },
  },
};
