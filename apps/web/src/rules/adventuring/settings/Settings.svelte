<script lang="ts">
  import { settingOf } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { referenceOf, sendRule, worldOf } from '../adventure.ts';
  import TableSettings from './TableSettings.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { options, reactions } = referenceOf(top);

  const TIMES = [0, 10, 20, 30, 60].map((value) => ({
    value,
    label: value === 0 ? 'Off' : `${value} s`,
  }));
</script>

<TableSettings meanwhile="Sheets and an open shop" {close}>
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
      choose={(seconds: number | undefined) =>
        void top.send({ type: 'set-reaction-time', seconds: seconds ?? 0 })}
    />
  {/if}
</TableSettings>
