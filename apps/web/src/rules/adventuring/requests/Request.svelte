<script lang="ts" generics="Check">
  import type { CreatureId, CreatureView, Modifier } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { Draft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { sendRule } from '../adventure.ts';
  import ExtraModifier from './ExtraModifier.svelte';
  import { asSent, type RollRequest } from './form.ts';
  import Rollers from './Rollers.svelte';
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

  const { tn, secret, extra } = $derived(draft.value);

  const detail = (creature: CreatureView, company: CreatureView[]): string =>
    prospect(creature, tn, asSent(extra), company);

  async function ask(asked: CreatureId[], now: boolean): Promise<void> {
    const terms = {
      check: $state.snapshot(draft.value.check),
      tn: suggested.length > 0 ? (tn ?? undefined) : undefined,
      secret,
      modifier: asSent(extra),
    };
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
<Rollers {creatures} {detail} {ask} />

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
