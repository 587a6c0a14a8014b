<script lang="ts" generics="Check">
  import type { CreatureView, Modifier } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { Draft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { listOf } from '../../../ui/words.ts';
  import { sendRule } from '../adventure.ts';
  import CreaturePicker from '../forms/CreaturePicker.svelte';
  import ExtraModifier from './ExtraModifier.svelte';
  import { asSent, type RollRequest, sidesOf } from './form.ts';
  import TnField from './TnField.svelte';

  interface Props {
    creatures: CreatureView[];
    /** `children` chooses its check. */
    draft: Draft<RollRequest<Check>>;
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

  const { creatures, draft, suggested, prospect, close, children }: Props = $props();
  const top = useTabletop();
  const selection = useSelection();

  let chosen = $state.raw(
    (selection.creatures.length > 0 ? selection.creatures : top.heroes).map(({ id }) => id),
  );

  const { tn, secret, extra } = $derived(draft.value);

  const rollers = $derived(creatures.filter(({ id }) => chosen.includes(id)));
  const players = $derived([...new Set(rollers.flatMap((each) => top.playerOf(each) ?? []))]);

  async function ask(now: boolean): Promise<void> {
    const terms = {
      check: $state.snapshot(draft.value.check),
      tn: suggested.length > 0 ? (tn ?? undefined) : undefined,
      secret,
      modifier: asSent(extra),
    };
    const asked = rollers.map(({ id }) => id);
    if (
      await draft.submit(() =>
        sendRule(top, { type: 'ask-for-roll', creatures: asked, ...terms, now }),
      )
    )
      close();
  }
</script>

<Kept {draft} />
{@render children()}
{#if suggested.length > 0}
  <div role="group" aria-label="Target number">
    {#each suggested as each (each.tn)}
      <button
        class="choice"
        aria-pressed={tn === each.tn}
        onclick={() => (draft.value.tn = tn === each.tn ? null : each.tn)}
      >
        <b class="display">{each.tn}</b>
        <small class="quiet">{each.name}</small>
      </button>
    {/each}
    <TnField label="Any TN, or none" bind:tn={draft.value.tn} />
  </div>{/if}
<Switch
  label="Keep the TN and the outcome secret"
  on={secret}
  flip={() => (draft.value.secret = !secret)}
/>
<ExtraModifier bind:modifier={draft.value.extra} />
<CreaturePicker
  label="Who?"
  {creatures}
  groups={sidesOf(top, creatures)}
  detail={(creature: CreatureView) => prospect(creature, tn, asSent(extra), rollers)}
  bind:chosen
/>
<footer>
  {#if players.length > 0}
    <button class="button large" onclick={() => ask(true)}>Roll for them</button>
  {/if}
  <button
    class="button main large"
    disabled={rollers.length === 0}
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
    white-space: nowrap;
  }
</style>
