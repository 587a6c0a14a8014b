<script lang="ts">
  import { barToActing, barToTaking } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { type Bearer, bearerWith, fellows, playable } from './holders.ts';
  import StepRow from './StepRow.svelte';
  import { atOnce, carrying, type Step } from './steps.ts';

  const { creature }: { creature: string } = $props();
  const top = useTabletop();

  const hero = $derived(bearerWith(top, creature));
  /** It is a hireling's purse, and this seat helps its own heroes from it. */
  const taking = $derived(!top.session.runs(creature));
  const verb = $derived(taking ? 'take' : 'give');
  const others = $derived(
    taking ? playable(top) : fellows(top).filter(({ id }) => id !== creature),
  );

  const draft = useDraft<number | null>(
    () => `gold:${creature}`,
    () => null,
  );

  function stepTo(other: Bearer): Step {
    const amount = draft.value;
    if (!hero || !amount) return { barred: null, take: null };
    const before = hero.bearer;
    if (amount > before.gold || amount < 0 || !Number.isInteger(amount)) {
      return { barred: `${taking ? 'Take' : 'Give'} from 1 to ${before.gold} gp.`, take: null };
    }
    const barred = taking ? barToTaking(other, hero) : barToActing(hero, 'long');
    const prospect = { before, after: { ...before, gold: before.gold - amount }, barred };
    const command = taking
      ? ({ type: 'take-gold', creature: other.id, amount, from: creature } as const)
      : ({ type: 'give-gold', creature, amount, to: other.id } as const);
    return carrying(draft, atOnce(top, command, { prospect, barred }));
  }
</script>

{#if others.length === 0 || hero?.bearer.gold === 0}
  <p class="quiet">
    There is {others.length === 0 ? 'nobody to give gold to' : `no gold to ${verb}`}.
  </p>
{:else}
  <label>
    <b>Gold to {verb}</b>
    <input class="field" type="number" min="1" max={hero?.bearer.gold} bind:value={draft.value} />
  </label>
  <ul>
    {#each others as other (other.id)}
      <StepRow step={stepTo(other)} name="{taking ? 'Take for' : 'Give to'} {other.name}" />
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
