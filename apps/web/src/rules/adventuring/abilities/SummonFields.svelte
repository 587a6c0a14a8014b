<script lang="ts">
  import type { WorkingOf } from '@dodeca/adventuring/public';
  import Field from '../forms/Field.svelte';
  import type { Changes, Faults } from './faults.ts';

  interface Props {
    summons: WorkingOf<'summon'>;
    faults: Faults;
    set: (changes: Changes<WorkingOf<'summon'>>) => void;
  }

  const { summons, faults, set }: Props = $props();
</script>

<Field
  label="Monster"
  bind:value={() => summons.monster, (monster) => set({ monster })}
  fault={faults.monster}
/>
<Field
  label="How many"
  placeholder="1d3"
  bind:value={() => summons.count, (count) => set({ count })}
  fault={faults.count}
/>
