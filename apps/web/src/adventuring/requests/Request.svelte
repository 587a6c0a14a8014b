<script lang="ts">
  import type { CreatureView, Modifier } from '@dodeca/protocol';
  import { untrack, type Snippet } from 'svelte';
  import CreaturePicker from '../forms/CreaturePicker.svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { listOf } from '../../ui/words.ts';
  import { sendRule } from '../adventure.ts';
  import ExtraModifier from './ExtraModifier.svelte';
  import { asSent, sidesOf } from './form.ts';
  import TnField from './TnField.svelte';

  interface Props {
    creatures: CreatureView[];
    /** What is rolled, in the game's own terms. `children` chooses it. */
    check: unknown;
    /** Empty for a roll whose number the rules set. */
    suggested: readonly { tn: number; name: string }[];
    prospect: (
      creature: CreatureView,
      tn: number | null,
      extra: Modifier | undefined,
      company: CreatureView[],
    ) => string;
    close: () => void;
    children: Snippet;
  }

  const { creatures, check, suggested, prospect, close, children }: Props = $props();
  const top = useTabletop();

  let chosen = $state.raw(
    (top.selected.length > 0 ? top.selected : top.heroes).map(({ id }) => id),
  );

  let tn = $state(untrack(() => suggested[1]?.tn ?? null));
  let secret = $state(false);
  let extra = $state({ name: '', amount: 0 });
  let sending = $state(false);

  const rollers = $derived(creatures.filter(({ id }) => chosen.includes(id)));
  const players = $derived([...new Set(rollers.flatMap((each) => top.playerOf(each) ?? []))]);

  async function ask(now: boolean): Promise<void> {
    sending = true;
    const terms = {
      check,
      tn: suggested.length > 0 ? (tn ?? undefined) : undefined,
      secret,
      modifier: asSent(extra),
    };
    const asked = rollers.map(({ id }) => id);
    if (await sendRule(top, { type: 'ask-for-roll', creatures: asked, ...terms, now })) close();
    sending = false;
  }
</script>

{@render children()}
{#if suggested.length > 0}
  <div role="group" aria-label="Target number">
    {#each suggested as each (each.tn)}
      <button
        class="choice"
        aria-pressed={tn === each.tn}
        onclick={() => (tn = tn === each.tn ? null : each.tn)}
      >
        <b class="display">{each.tn}</b>
        <small class="quiet">{each.name}</small>
      </button>
    {/each}
    <TnField label="Any TN, or none" bind:tn />
  </div>{/if}
<Switch label="Keep the TN and the outcome secret" on={secret} flip={() => (secret = !secret)} />
<ExtraModifier bind:modifier={extra} />
<CreaturePicker
  label="Who?"
  {creatures}
  groups={sidesOf(creatures)}
  detail={(creature: CreatureView) => prospect(creature, tn, asSent(extra), rollers)}
  bind:chosen
/>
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
