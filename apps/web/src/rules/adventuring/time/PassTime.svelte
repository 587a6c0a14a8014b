<script lang="ts">
  import { clockFace, DAY, HOUR, LONGEST_SPAN, MINUTE } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import Outlook from '../gear/Outlook.svelte';
  import StepButton from '../gear/StepButton.svelte';
  import { atOnce, type Step } from '../gear/steps.ts';
  import Timers from './Timers.svelte';
  import { barToTime, spanText } from './timers.ts';

  const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY };
  const QUICK = [
    { name: '1 min', amount: 1, unit: MINUTE },
    { name: '10 min', amount: 10, unit: MINUTE },
    { name: '30 min', amount: 30, unit: MINUTE },
    { name: '1 h', amount: 1, unit: HOUR },
    { name: '6 h', amount: 6, unit: HOUR },
    { name: '1 day', amount: 1, unit: DAY },
  ];

  const top = useTabletop();

  /** The span that was last passed stays in the form, to be passed again. */
  let last = $state.raw<{ amount: number | null; unit: number }>({ amount: 10, unit: MINUTE });
  const draft = useDraft('span', () => last);
  const { amount, unit } = $derived(draft.value);

  const seconds = $derived(Math.round((amount ?? 0) * unit));
  const fits = $derived(seconds > 0 && seconds <= LONGEST_SPAN);
  const then = $derived(clockFace(worldOf(top).clock + seconds));
  const step: Step = $derived(
    fits
      ? atOnce(
          top,
          { type: 'pass-time', seconds },
          { barred: barToTime(top, 'In a fight, time goes by in rounds.') },
        )
      : { barred: 'Give a span above 0, and of a year at most.', take: null },
  );
</script>

<div class="quick" role="group" aria-label="Quick steps">
  {#each QUICK as quick (quick.name)}
    <button
      class="choice"
      aria-pressed={quick.amount * quick.unit === seconds}
      onclick={() => draft.set({ amount: quick.amount, unit: quick.unit })}
    >
      {quick.name}
    </button>
  {/each}
</div>
<div class="any">
  <input
    class="field"
    type="number"
    min="0"
    step="any"
    aria-label="Span"
    bind:value={draft.value.amount}
  />
  <select class="field" aria-label="Unit" bind:value={draft.value.unit}>
    {#each Object.entries(UNITS) as [name, length] (name)}<option value={length}>
        {name}
      </option>{/each}
  </select>
</div>
<Timers span={fits ? seconds : 0} />
<Outlook {step} />
<StepButton
  main
  {step}
  done={() => (last = { amount, unit })}
  name={fits ? `Pass ${spanText(top, seconds)}, to ${then.day}, ${then.time}` : 'Pass time'}
/>

<style>
  .quick {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 5px;
  }

  .choice {
    min-height: var(--touch);
    font-weight: 700;
    text-align: center;
  }

  .any {
    display: flex;
    gap: 6px;
  }
</style>
