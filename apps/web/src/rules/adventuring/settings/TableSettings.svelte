<!-- The settings that are no rule, after a game's own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';

  interface Props {
    /** What still works in a pause while the GM is away. */
    meanwhile: string;
    close: () => void;
    children: Snippet;
  }

  const { meanwhile, close, children }: Props = $props();
  const top = useTabletop();

  const DOORS = [
    { value: false, label: 'From beside', text: 'A player’s hero has to stand at the door.' },
    { value: true, label: 'From afar', text: 'Players open any door that they see.' },
  ];
  const absences = $derived([
    { value: true, label: 'Pause', text: `After two minutes. ${meanwhile} still work.` },
    { value: false, label: 'Play on', text: 'Players can explore without you.' },
  ]);
</script>

<div>
  <header>
    <h2>Table settings</h2>
    <p class="quiet">A change counts at once, and the log tells everyone.</p>
  </header>

  {@render children()}
  <Choice
    name="Doors"
    choices={DOORS}
    chosen={top.table.farDoors ?? false}
    usual={false}
    choose={(farDoors: boolean) => void top.send({ type: 'set-table', farDoors })}
  />
  <Choice
    name="While no GM is connected"
    choices={absences}
    chosen={top.gm?.selfPause ?? true}
    usual={true}
    choose={(selfPause: boolean) => void top.send({ type: 'set-table', selfPause })}
  />
  <button class="button" onclick={close}>Done</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }
</style>
