<!-- A link in a page of the GM's, as the buttons that it stands for. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Cueing } from './cueing.svelte.ts';

  interface Props {
    cueing: Cueing;
    verb: string;
    label: string;
    /** As it is written. */
    link: string;
    /** It only shows how it will look. */
    idle: boolean;
  }

  const { cueing, verb, label, link, idle }: Props = $props();
</script>

{#each cueing.buttonsOf(verb, label, link) as button, place (place)}
  {const { words, main, done, act, problem, pointing } = $derived(button)}
  <button
    type="button"
    class={['button', { main }]}
    disabled={!act || idle}
    onclick={() => cueing.press(button)}
  >
    {#if done}<Check size={14} aria-label="Done:" />{/if}{words}
  </button>
  {#if problem}<em>{problem}</em>{/if}
  {#if pointing && !idle}
    {const name = $derived(pointing.at === 'door' ? 'Point at the door' : 'Point at the monsters')}
    <button
      type="button"
      class={['button', { bare: !problem }]}
      aria-label={name}
      title={name}
      onclick={() => cueing.point(button, link)}
    >
      <Crosshair size={14} />{problem ? name : ''}
    </button>
  {/if}
{:else}{label}{/each}

<style>
  button {
    gap: 6px;
    max-width: 100%;
    margin: 2px 2px 2px 0;
    padding: 0 10px;
    font-size: var(--text-sm);
    vertical-align: middle;
    white-space: normal;
  }

  :global(.paper) button.button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    color: var(--ink-2);
  }

  em {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
