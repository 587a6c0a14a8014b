<script lang="ts">
  import { settingOf } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { referenceOf, sendRule, worldOf } from '../adventure.ts';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { options, reactions } = referenceOf(top);

  const TIMES = [0, 10, 20, 30, 60].map((value) => ({
    value,
    label: value === 0 ? 'Off' : `${value} s`,
  }));
  const DOORS = [
    { value: false, label: 'From beside', text: 'A player’s hero has to stand at the door.' },
    { value: true, label: 'From afar', text: 'Players open any door that they see.' },
  ];
  const ABSENCES = [
    { value: true, label: 'Pause', text: 'After two minutes. Sheets and an open shop still work.' },
    { value: false, label: 'Play on', text: 'Players can explore without you.' },
  ];
</script>

<div>
  <header>
    <h2>Table settings</h2>
    <p class="quiet">A change counts at once, and the log tells everyone.</p>
  </header>

  {#each Object.entries(options.words) as [option, words] (option)}
    {const usual = $derived(options.usual[option] ?? false)}
    <Choice
      name={words.name}
      choices={[usual, !usual].map((value) => ({ value, ...settingOf(words, value) }))}
      chosen={worldOf(top).options[option] ?? usual}
      {usual}
      choose={(on: boolean) => void sendRule(top, { type: 'set-option', option, on })}
    />
  {/each}

  {#if reactions}<Choice
      name="Reaction timer"
      about="How long a player has to answer {reactions} before it passes to you."
      choices={TIMES}
      chosen={top.gm?.reactionSeconds}
      usual={0}
      choose={(seconds = 0) => void top.send({ type: 'set-reaction-time', seconds })}
    />
  {/if}
  <Choice
    name="Doors"
    choices={DOORS}
    chosen={top.table.farDoors ?? false}
    usual={false}
    choose={(farDoors: boolean) => void top.send({ type: 'set-table', farDoors })}
  />
  <Choice
    name="While no GM is connected"
    choices={ABSENCES}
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
