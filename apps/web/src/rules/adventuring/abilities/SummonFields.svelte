<script lang="ts">
  import { sameWord, type WorkingOf } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import { worldOf } from '../adventure.ts';
  import Field from '../forms/Field.svelte';
  import type { Changes, Faults } from './faults.ts';

  interface Props {
    summons: WorkingOf<'summon'>;
    faults: Faults;
    set: (changes: Changes<WorkingOf<'summon'>>) => void;
  }

  const { summons, faults, set }: Props = $props();
  const top = useTabletop();

  const { own, builtIn } = $derived(worldOf(top).monsters ?? { own: {}, builtIn: {} });
  const bestiary = $derived(Object.entries({ ...own, ...builtIn }));
  const wanted = $derived(summons.monster.trim());
  const isKnown = $derived(
    bestiary.some(([id, { name }]) => id === wanted || sameWord(name, wanted)),
  );
</script>

<Field
  label="Monster"
  ideas={bestiary.map(([, { name }]) => name)}
  bind:value={() => summons.monster, (monster) => set({ monster })}
  fault={faults.monster}
/>
<Field
  label="How many"
  placeholder="1d3"
  bind:value={() => summons.count, (count) => set({ count })}
  fault={faults.count}
/>
{#if wanted && !isKnown}
  <div style:flex-basis="100%">
    <Warning>Nothing will come until the bestiary has a monster called {wanted}.</Warning>
  </div>
{/if}
