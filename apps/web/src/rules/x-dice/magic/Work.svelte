<!-- A wand or a staff, from its price to its last day. -->
<script lang="ts">
  import { clockFace } from '@dodeca/adventuring/public';
  import { counted, type CreatureId } from '@dodeca/protocol';
  import { LONGEST_WORK, type Project } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import Outlook from '../../adventuring/gear/Outlook.svelte';
  import StepButton from '../../adventuring/gear/StepButton.svelte';
  import { atOnce } from '../x-table.ts';
  import { sendRule, worldOf } from '../x-table.ts';

  const { creature, project, gold }: { creature: CreatureId; project: Project; gold: number } =
    $props();
  const top = useTabletop();

  const { terms, readyAt } = $derived(project);
  const draft = useDraft(
    () => `wand-terms:${creature}`,
    () => ({ price: terms?.price ?? 100, days: terms?.days ?? 7 }),
  );
</script>

{#if readyAt !== null}
  {const { day, time } = $derived(clockFace(readyAt))}
  {#if readyAt > worldOf(top).clock}
    <p>Paid for, and ready on <b>{day}, {time}</b>.</p>
  {:else}
    <p>It is finished, and waits for room in the pack.</p>
  {/if}
{:else}
  {#if top.gm}
    <Kept {draft} />
    <Fields>
      <label>
        Price in gp <input class="field" type="number" min="0" bind:value={draft.value.price} />
      </label>
      <label>
        Days <input
          class="field"
          type="number"
          min="0"
          max={LONGEST_WORK}
          bind:value={draft.value.days}
        />
      </label>
    </Fields>
    <button
      class={['button', { main: !terms }]}
      disabled={terms !== null && !draft.changed}
      onclick={() =>
        draft.submit((named) => sendRule(top, { type: 'price-wand', creature, ...named }))}
    >
      Set the price and time
    </button>
  {:else if !terms}
    <p class="quiet" role="status">Waiting for the GM to name the price and the time.</p>
  {/if}
  {#if terms}
    {const barred = $derived(gold < terms.price ? `The purse holds only ${gold} gp.` : null)}
    {const step = $derived(atOnce(top, { type: 'begin-wand', creature, ...terms }, { barred }))}
    <Outlook {step} />
    <StepButton
      main
      {step}
      name="Pay {terms.price} gp, and work for {counted(terms.days, 'day')}"
    />
  {/if}
{/if}
<button class="button bare" onclick={() => sendRule(top, { type: 'give-up-wand', creature })}>
  Give it up{readyAt === null ? '' : ', and lose the gold'}
</button>
