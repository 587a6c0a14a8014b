<script lang="ts">
  import type { Trap } from '../../../table/rule-set-ui.ts';
  import Select from '../forms/Select.svelte';

  const { trap, set }: { trap: Trap; set: (trap: Trap) => void } = $props();
</script>

<Select
  label="It strikes"
  bind:value={() => trap.who, (who) => set({ ...trap, who })}
  choices={[
    ['hero', 'who springs it'],
    ['group', 'their group'],
  ]}
/>
