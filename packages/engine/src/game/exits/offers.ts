// Who stands on an exit. It follows from where the tokens are, and so waits for nobody.
import { cellCentre, standsOn } from '@dodeca/maps';
import type { Exit, ExitOffer, ExitRequest, ExitStance, ExitView } from '@dodeca/protocol';
import { gameOf } from '../../kernel/focus.ts';
import { groupIds, groupIn, isHero } from '../../kernel/groups.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game, Seat } from '../../kernel/state.ts';
import { runs } from '../../table/seats/control.ts';
import { byName } from '../creatures/names.ts';
import { type Fogged, isExplored, partyOf } from '../fog/vision.ts';
import { sceneOf } from '../scenes/scene.ts';
import { wayOf } from './events.ts';

const isFound = (scene: Fogged, { at }: Exit): boolean => isExplored(scene, cellCentre(at));

/** In the order of their ids, since the order in which they were made is the GM's business. */
export function exitsKnown(
  exits: Record<string, Exit>,
  scene: Fogged,
): Record<string, ExitView> | undefined {
  const known = Object.entries(exits)
    .filter(([, exit]) => isFound(scene, exit))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, { at, kind, name }]) => [id, { at, kind, ...(name && { name }) }] as const);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

export interface Threshold {
  hero: Creature;
  id: string;
  exit: Exit;
  stance: ExitStance;
}

function stanceAt({ atExit }: Creature, id: string, { way }: Exit): ExitStance {
  if (atExit?.exit !== id) return 'offered';
  return atExit.stance === 'arrived' || way === 'ask' ? atExit.stance : 'offered';
}

export const heroesOf = (game: Game): Creature[] => partyOf(game).filter(isHero).sort(byName);

/** Each hero of one group's game who is on an exit. A large one can be on several. */
export function thresholdsIn(game: Game): Threshold[] {
  const { exits, tokens } = sceneOf(game);
  if (!exits || !game.mapShown) return [];
  return heroesOf(game).flatMap((hero) => {
    const at = tokens[hero.id];
    return Object.entries(exits)
      .filter(([, exit]) => at && standsOn(exit.at, at, hero.size))
      .map(([id, exit]) => ({ hero, id, exit, stance: stanceAt(hero, id, exit) }));
  });
}

/** A player's hero has to be on its feet, and its group has to know of the exit. */
export const canTry = (rules: RuleSet, game: Game, { hero, exit }: Threshold): boolean =>
  rules.footing(hero.sheet) === 'standing' && isFound(sceneOf(game), exit);

export function exitOffers(rules: RuleSet, game: Game, seat: Seat): ExitOffer[] | undefined {
  const offers = thresholdsIn(game)
    .filter((each) => seat.role === 'gm' || (runs(seat, each.hero) && canTry(rules, game, each)))
    .map(({ hero, id, stance }) => ({
      creature: hero.id,
      exit: id,
      stance,
      hasCompany: heroesOf(game).length > 1,
    }));
  return offers.length > 0 ? offers : undefined;
}

function requestOf(game: Game, { hero, exit }: Threshold): ExitRequest {
  const where = exit.to.scene === game.scene ? '' : ` to ${game.scenes[exit.to.scene]?.name}`;
  const company = hero.atExit?.together ? ', with the group' : ', alone';
  const how = heroesOf(game).length > 1 ? company : '';
  return { creature: hero.id, words: `${hero.name} wants to take ${wayOf(exit)}${where}${how}.` };
}

/** Of the whole game. */
export function exitRequests(rules: RuleSet, whole: Game): ExitRequest[] | undefined {
  const requests = groupIds(whole)
    .filter((group) => sceneOf(whole, groupIn(whole, group).scene).exits)
    .map((group) => gameOf(rules, whole, group))
    .flatMap((game) =>
      thresholdsIn(game).flatMap((each) => (each.stance === 'asked' ? requestOf(game, each) : [])),
    );
  return requests.length > 0 ? requests : undefined;
}
