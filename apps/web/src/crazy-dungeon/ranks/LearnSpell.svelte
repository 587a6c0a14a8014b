<script lang="ts">
  import type { SpellChoice } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import { singleClick } from '../../ui/single-click.ts';
  import { counted } from '../../ui/words.ts';
  import { sendRule } from '../dungeon.ts';
  import type { Learner } from './learners.ts';

  const { creature, growth }: Learner = $props();
  const top = useTabletop();

  let picked = $state<SpellChoice['spell'] | null>(null);

  const choice = $derived(growth.choices.find(({ spell }) => spell === picked));

  function learn(): void {
    if (!picked) return;
    void sendRule(top, { type: 'learn-spell', creature: creature.id, spell: picked });
    picked = null;
  }
</script>

<section aria-label="{creature.name}’s new spell">
  <h2>A new spell for {creature.name}</h2>
  <p class="quiet">{counted(growth.spellsToLearn, 'spell')} to learn, now or at any later time.</p>
  <div>
    {#each growth.choices as { spell, name, art, text, barred } (spell)}
      <button
        class="choice"
        aria-pressed={spell === picked}
        disabled={barred !== null && !top.gm}
        onclick={() => (picked = spell)}
      >
        <Art {art} size={28} />
        <span>
          <b class="display">{name}</b>
          <small class={barred ? 'barred' : 'quiet'}>{barred ?? text}</small>
        </span>
      </button>
    {/each}
  </div>
  <button class="button main large" disabled={!choice} onclick={singleClick(learn)}>
    {choice ? `Learn ${choice.name}` : 'Choose a spell'}
  </button>
</section>

<style>
  section,
  div {
    display: grid;
    gap: var(--space-2);
  }

  h2 {
    padding-right: var(--space-6);
    font-size: var(--text-2xl);
    overflow-wrap: anywhere;
  }

  div {
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  }

  .choice {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
  }

  b {
    display: block;
    margin-bottom: 2px;
    font-size: var(--text-base);
  }

  small {
    font-size: var(--text-sm);
  }

  .barred {
    color: var(--warn);
  }

  .main {
    position: sticky;
    bottom: 0;
    box-shadow: 0 16px 0 24px var(--panel);
    margin-top: var(--space-2);
  }
</style>
