<script lang="ts">
  import { ABILITY_LIMITS, type Area } from '@dodeca/adventuring/public';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import { changed, type Faults } from './faults.ts';
  import { SHAPES } from './occasions.ts';

  let { area = $bindable(), faults }: { area: Area | undefined; faults: Faults } = $props();
</script>

<Select
  label="Area"
  choices={SHAPES}
  bind:value={() => area?.shape, (shape) => (area = shape && { shape, size: area?.size ?? 3 })}
  fault={faults.area}
/>
{#if area}
  {const given = $derived(area)}
  <Stepper
    label="Size in cells"
    most={ABILITY_LIMITS.area}
    bind:value={() => given.size, (size) => (area = changed(given, { size }))}
    fault={faults['area.size']}
  />
{/if}
