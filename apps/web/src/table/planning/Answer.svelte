<!-- One answer to a question that has only a few. -->
<script lang="ts">
  import type { PromptOption } from '@dodeca/protocol';
  import Art from '../../ui/Art.svelte';
  import { digitFor } from './digits.ts';

  interface Props {
    option: PromptOption;
    /** In its list. The first is the main one. */
    place: number;
    onclick: (event: MouseEvent) => void;
  }

  const { option, place, onclick }: Props = $props();
  const main = $derived(place === 0);
</script>

<button class={['button', main ? 'main' : 'outline']} {onclick} aria-keyshortcuts={digitFor(place)}>
  {#if option.art}<Art art={option.art} size={32} />{/if}
  <span>
    {option.label}
    {#if option.detail}<small class={{ quiet: !main }}>{option.detail}</small>{/if}
  </span>
  {#if option.outcome}<b>{option.outcome}</b>{/if}
</button>

<style>
  button {
    gap: 14px;
    min-height: 64px;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius-lg);
    font-size: var(--text-base);
    white-space: normal;
  }

  span {
    flex: 1;
  }

  small {
    display: block;
    font-size: var(--text-sm);
    font-weight: 400;
  }

  b {
    white-space: nowrap;
  }

  .outline b {
    color: var(--foe);
  }

  @container planner (max-width: 347px) {
    button {
      gap: var(--space-2);
      min-height: 52px;
      padding: var(--space-1) 10px;
      font-size: var(--text-md);
    }
  }
</style>
