<!-- One of the things that a trigger can do, with its details while it is switched on. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    label: string;
    icon: Component<{ size?: number }>;
    on: boolean;
    children?: Snippet;
  }

  let { label, icon: Icon, on = $bindable(), children }: Props = $props();
</script>

<div class={['effect', { on }]}>
  <div class="head"><Icon size={18} /><Switch {label} {on} flip={() => (on = !on)} /></div>
  {#if on && children}<div class="details">{@render children()}</div>{/if}
</div>

<style>
  .effect {
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
  }

  .on {
    border-color: var(--edge);
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    color: var(--text-2);
  }

  .on .head {
    color: var(--text);
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-bottom: var(--space-3);
  }
</style>
