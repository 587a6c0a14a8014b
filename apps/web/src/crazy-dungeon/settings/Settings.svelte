<script lang="ts">
  import { OPTION_IDS, OPTION_WORDS, settingOf, USUAL_OPTIONS } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { sendRule, worldOf } from '../dungeon.ts';
  import Choice from '../../adventuring/forms/Choice.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const TIMES = [0, 10, 20, 30, 60].map((value) => ({
    value,
    label: value === 0 ? 'Off' : `${value} s`,
  }));
</script>

<div>
  <header>
    <h2>Table settings</h2>
    <p class="quiet">A change counts at once, and the log tells everyone.</p>
  </header>

  {#each OPTION_IDS as option (option)}
    {const usual = $derived(USUAL_OPTIONS[option])}
    <Choice
      name={OPTION_WORDS[option].name}
      choices={[usual, !usual].map((value) => ({ value, ...settingOf(option, value) }))}
      chosen={worldOf(top).options[option]}
      {usual}
      choose={(on: boolean) => void sendRule(top, { type: 'set-option', option, on })}
    />
  {/each}

  <Choice
    name="Reaction timer"
    about="How long a player has to answer Armor or the Warlock’s staff before it passes to you."
    choices={TIMES}
    chosen={top.gm?.reactionSeconds}
    usual={0}
    choose={(seconds = 0) => void top.send({ type: 'set-reaction-time', seconds })}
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
