<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    names: readonly Name[];
    open: Name;
  }

  let { label, names, open = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each names as name (name)}
    <button aria-pressed={name === open} onclick={() => (open = name)}>{name}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: clamp(10px, 3vw, var(--space-6));
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    flex: none;
    min-width: var(--touch);
    min-height: var(--touch);
    outline-offset: -2px;
    color: var(--text-2);
    font-size: clamp(var(--text-md), 2vw, var(--text-base));
    font-weight: 700;
    text-align: center;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--text);
  }
</style>
