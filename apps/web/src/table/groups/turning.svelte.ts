import type { GroupCard } from '@dodeca/protocol';
import { untrack } from 'svelte';
import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { useSelection } from '../../map/selection.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { usePanels } from '../frame/panels.svelte.ts';
import { useChoices } from '../planning/choices.ts';
import { useRuleSet } from '../rule-set-ui.ts';
import { speaker } from '../sound/speaker.svelte.ts';

/**
 * For a component as it starts. Whatever was picked or opened for one group is put down on turning
 * to another, which a second tab or a co-GM can do too. A hero's half-made plan waits with the hero.
 */
export function putDownOnTurning(): void {
  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const [selection, { monsters }, { tools }] = [useSelection(), useChoices(), useRuleSet()];
  const group = $derived(top.session.group);
  let before = untrack(() => group);

  function putDown(): void {
    selection.clear();
    monsters.use(null);
    monsters.aimAt('nearest');
    desk.mode = 'select';
    panels.ruling = null;
    if (tools.some(({ name }) => name === panels.tool)) panels.tool = null;
  }

  $effect.pre(() => {
    if (group !== before) untrack(putDown);
    before = group;
  });
}

/** A group off the screen is heard when it begins to wait for a player, as the one on it is. */
export function chimeForOthers(): void {
  const top = useTabletop();
  let before = untrack(() => top.groups);
  const isNew = ({ id, open, waiting }: GroupCard): boolean =>
    !open && waiting !== null && before.find((each) => each.id === id)?.waiting === null;

  $effect(() => {
    const { groups, gm } = top;
    if (!gm && groups.some(isNew)) untrack(() => speaker.chime('your-move'));
    before = groups;
  });
}
