<script lang="ts" generics="Value extends string | number | undefined">
  import Fault from './Fault.svelte';

  interface Props {
    label: string;
    value: Value;
    choices: (readonly [value: Value, name: string])[];
    fault?: string | undefined;
  }

  let { label, value = $bindable(), choices, fault }: Props = $props();

  const id = $props.id();

  function pick(picked: string): void {
    const choice = choices.find(([each]) => String(each ?? '') === picked);
    if (choice) [value] = choice;
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select
    {id}
    class="field"
    aria-invalid={fault !== undefined}
    aria-describedby="{id}-fault"
    bind:value={() => String(value ?? ''), pick}
  >
    {#each choices as [each, name] (each)}<option value={String(each ?? '')}>{name}</option>{/each}
  </select>
  <Fault id="{id}-fault" {label} {fault} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  select {
    text-overflow: ellipsis;
  }

  [aria-invalid='true'] {
    border-color: var(--warn);
  }
</style>
