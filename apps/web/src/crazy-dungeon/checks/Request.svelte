<script lang="ts">
  import { chanceToBeat, type Check, poolText, SUGGESTED_TNS } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { listOf } from '../../ui/words.ts';
  import { sendRule } from '../dungeon.ts';
  import CheckPicker from './CheckPicker.svelte';
  import ExtraModifier from './ExtraModifier.svelte';
  import { asSent, poolOf, sidesOf } from './form.ts';
  import Roster from '../../adventuring/forms/Roster.svelte';
  import TnField from './TnField.svelte';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();

  let chosen = $state.raw(
    (top.selected.length > 0 ? top.selected : top.heroes).map(({ id }) => id),
  );
  let check = $state.raw<Check>({ skill: 'notice' });
  let tn = $state<number | null>(6);
  let secret = $state(false);
  let extra = $state({ name: '', amount: 0 });
  let sending = $state(false);

  const rollers = $derived(creatures.filter(({ id }) => chosen.includes(id)));
  const players = $derived([...new Set(rollers.flatMap((each) => top.playerOf(each) ?? []))]);

  function prospect(creature: CreatureView): string {
    const pool = poolOf(creature, check, asSent(extra));
    if (!pool) return '';
    return tn === null
      ? poolText(pool)
      : `${poolText(pool)} · ${chanceToBeat(pool, tn)} to succeed`;
  }

  async function ask(now: boolean): Promise<void> {
    sending = true;
    const terms = { check, tn: tn ?? undefined, secret, modifier: asSent(extra) };
    const asked = rollers.map(({ id }) => id);
    if (await sendRule(top, { type: 'ask-for-roll', creatures: asked, ...terms, now })) close();
    sending = false;
  }
</script>

<CheckPicker label="Score or skill" bind:check />
<div role="group" aria-label="Target number">
  {#each SUGGESTED_TNS as suggested (suggested.tn)}
    <button
      class="choice"
      aria-pressed={tn === suggested.tn}
      onclick={() => (tn = tn === suggested.tn ? null : suggested.tn)}
    >
      <b class="display">{suggested.tn}</b>
      <small class="quiet">{suggested.name}</small>
    </button>
  {/each}
  <TnField label="Any TN, or none" bind:tn />
</div>
<Switch label="Keep the TN and the outcome secret" on={secret} flip={() => (secret = !secret)} />
<ExtraModifier bind:modifier={extra} />
<Roster label="Who?" {creatures} groups={sidesOf(creatures)} detail={prospect} bind:chosen />
<footer>
  {#if players.length > 0}
    <button class="button large" disabled={sending} onclick={() => ask(true)}>Roll for them</button>
  {/if}
  <button
    class="button main large"
    disabled={sending || rollers.length === 0}
    onclick={() => ask(players.length === 0)}
  >
    <span class="clipped">{players.length > 0 ? `Ask ${listOf(players)}` : 'Roll'}</span>
  </button>
</footer>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  .choice {
    display: grid;
    flex: 1 1 auto;
    min-width: var(--touch);
    padding: 6px var(--space-1);
    border-radius: var(--radius-md);
    text-align: center;
  }

  b {
    font-size: var(--text-lg);
  }

  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
