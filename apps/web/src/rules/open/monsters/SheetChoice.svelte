<script lang="ts">
  import type { World } from '@dodeca/open/public';
  import Select from '../../adventuring/forms/Select.svelte';

  /** With no `layout`, it is whichever the monsters have. */
  let { world, layout = $bindable() }: { world: World; layout: string | undefined } = $props();

  const choices = $derived<[string | undefined, string][]>([
    [undefined, `The monsters’ sheet (${world.layouts[world.uses.monsters]?.name})`],
    ...Object.entries(world.layouts).flatMap(([id, { name }]): [string, string][] =>
      id === world.uses.monsters && id !== layout ? [] : [[id, name]],
    ),
  ]);
</script>

<Select
  label="Sheet"
  {choices}
  bind:value={() => (layout && layout in world.layouts ? layout : undefined), (id) => (layout = id)}
/>
