<script lang="ts">
  import { barToActing } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { carriers, living } from './holders.ts';
  import StepRow from './StepRow.svelte';
  import { atOnce, carrying, type Step } from './steps.ts';

  const { creature }: { creature: string } = $props();
  const top = useTabletop();

  const hero = $derived(carriers(top).find(({ id }) => id === creature));
  const others = $derived(living(top).filter(({ id }) => id !== creature));

  const draft = useDraft<number | null>(
    () => `gold:${creature}`,
    () => null,
  );

  function stepTo(to: string): Step {
    const amount = draft.value;
    if (!hero || !amount) return { barred: null, take: null };
    const before = hero.bearer;
    if (amount > before.gold || amount < 0 || !Number.isInteger(amount)) {
      return { barred: `Give from 1 to ${before.gold} gp.`, take: null };
    }
    const barred = barToActing(hero, 'long');
    const prospect = { before, after: { ...before, gold: before.gold - amount }, barred };
    return carrying(
      draft,
      atOnce(top, { type: 'give-gold', creature, amount, to }, { prospect, barred }),
    );
  }
</script>

{#if others.length === 0 || hero?.bearer.gold === 0}
  <p class="quiet">
    There is {others.length === 0 ? 'nobody to give gold to' : 'no gold to give'}.
  </p>
{:else}
  <label>
    <b>Gold to give</b>
    <input class="field" type="number" min="1" max={hero?.bearer.gold} bind:value={draft.value} />
  </label>
  <ul>
    {#each others as { id, name } (id)}
      <StepRow step={stepTo(id)} name="Give to {name}" />
    {/each}
  </ul>
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: 1fr 96px;
    align-items: center;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
