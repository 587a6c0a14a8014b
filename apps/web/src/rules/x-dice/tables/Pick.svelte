<script lang="ts" generics="Value extends string | null">
  interface Props {
    label: string;
    names: Record<string, string>;
    value: Value;
    /** What null is called, where it can be chosen. */
    none?: string;
  }

  let { label, names, value = $bindable(), none }: Props = $props();
</script>

<label>
  {label}
  <select class="field" bind:value>
    {#if none}<option value={null}>{none}</option>{/if}
    {#each Object.entries(names) as [id, name] (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
