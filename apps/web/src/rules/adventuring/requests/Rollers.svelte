<!-- Who is asked for a roll, and the buttons that ask them. It begins with the selection. -->
<script lang="ts">
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { listOf } from '../../../ui/words.ts';
  import CreaturePicker from '../forms/CreaturePicker.svelte';
  import { sidesOf } from './form.ts';

  interface Props {
    creatures: CreatureView[];
    detail: (creature: CreatureView, company: CreatureView[]) => string;
    /** With `now`, the table rolls for them. */
    ask: (rollers: CreatureId[], now: boolean) => unknown;
  }

  const { creatures, detail, ask }: Props = $props();
  const top = useTabletop();
  const selection = useSelection();

  let chosen = $state.raw(
    (selection.creatures.length > 0 ? selection.creatures : top.heroes).map(({ id }) => id),
  );

  const rollers = $derived(creatures.filter(({ id }) => chosen.includes(id)));
  const players = $derived([...new Set(rollers.flatMap((each) => top.playerOf(each) ?? []))]);
  const ids = $derived(rollers.map(({ id }) => id));
</script>

<CreaturePicker
  label="Who?"
  {creatures}
  groups={sidesOf(top, creatures)}
  detail={(creature: CreatureView) => detail(creature, rollers)}
  bind:chosen
/>
<footer>
  {#if players.length > 0}
    <button class="button large" onclick={() => ask(ids, true)}>Roll for them</button>
  {/if}
  <button
    class="button main large"
    disabled={rollers.length === 0}
    onclick={() => ask(ids, players.length === 0)}
  >
    <span class="clipped">{players.length > 0 ? `Ask ${listOf(players)}` : 'Roll'}</span>
  </button>
</footer>
