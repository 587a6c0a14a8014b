import { type CreatureId, type CreatureView, type FightView, isMember } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** One creature, or like monsters that share their turn. */
export interface Row {
  /** Its first creature's id. */
  key: CreatureId;
  name: string;
  ids: CreatureId[];
  creatures: CreatureView[];
  initiative: number | null;
  acting: boolean;
  /** It has had its turn in this round or, while it is acting, its player has said so. */
  done: boolean;
  down: boolean;
  /** Players know nothing of its turn. */
  hidden: boolean;
}

/** Without the number or the letter that tells it from its like. */
const kindOf = ({ name }: CreatureView): string => name.replace(/ (\d+|[A-Z]\d*)$/, '');

function nameOf(first: CreatureView, others: CreatureView[]): string {
  if (others.length === 0) return first.name;
  return others.every((each) => kindOf(each) === kindOf(first))
    ? `${kindOf(first)} ×${others.length + 1}`
    : `${first.name} +${others.length}`;
}

export function rowsOf(top: Tabletop, { list = [], acting, combatants }: FightView): Row[] {
  return list.flatMap(({ creatures: ids, initiative }) => {
    const creatures = top.creatures(ids);
    const [first, ...others] = creatures;
    if (!first) return [];
    const able = creatures.filter((each) => each.footing === 'standing' || isMember(each));
    const counting = able.length > 0 ? able : creatures;
    return {
      key: first.id,
      name: nameOf(first, others),
      ids,
      creatures,
      initiative,
      acting: ids.includes(acting?.creature ?? ''),
      done: counting.every(({ id }) => combatants[id]?.acted),
      down: creatures.every(({ footing }) => footing !== 'standing'),
      hidden: counting.every(({ hidden }) => hidden),
    };
  });
}
