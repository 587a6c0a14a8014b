<script lang="ts">
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import type { Step } from './steps.ts';

  interface Props {
    step: Step;
    name: string;
    /** What is read out, where the name alone would not do. */
    label?: string;
    main?: boolean;
    describedBy?: string;
    done?: () => void;
  }

  const { step, name, label, main = false, describedBy, done }: Props = $props();

  async function take(): Promise<void> {
    if (await step.take?.()) done?.();
  }
</script>

<button
  class={['button', { main: main && !step.barred }]}
  aria-label={label}
  aria-describedby={describedBy}
  disabled={!step.take}
  onclick={take}
>
  <span class="clipped">{step.barred && step.take ? `${name} anyway` : name}</span>
  {#if step.mark}<PhaseChip text={step.mark} />{/if}
</button>

<style>
  :global(.paper) button.button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    color: var(--ink-2);
  }
</style>
