<!-- For the GM: places the monsters and the treasure that a roll on a table has named. -->
<script lang="ts">
  import { type FeedEntry, type Find, inWords } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { entry, finds }: { entry: string; finds: NonNullable<FeedEntry['finds']> } = $props();
  const top = useTabletop();

  const elsewhere = $derived(top.table.scene?.id === top.gm?.partyScene ? null : top.table.scene);

  const counts = (some: Find[]): Pick<Find, 'id' | 'count'>[] =>
    some.map(({ id, count }) => ({ id, count }));
  const named = (some: Find[]): string =>
    inWords(some.map(({ name, count, isMoney }) => `${count} ${isMoney ? '' : '× '}${name}`));

  const placeMonsters = (hidden: boolean, scene?: string): Promise<unknown> =>
    top.send({
      type: 'place-found-monsters',
      entry,
      monsters: counts(finds.monsters),
      hidden,
      scene,
    });
  const placeTreasure = (hidden: boolean): Promise<unknown> =>
    top.send({ type: 'place-found-treasure', entry, treasure: counts(finds.treasure), hidden });
</script>

<div class="finds">
  {#each ['monsters', 'treasure'] as const as list (list)}
    {#if finds[list].length > 0}
      <div role="group" aria-label="The roll’s {list}">
        <span class="named">{named(finds[list])}</span>
        {#if top.gm?.placedFinds?.[`${entry} ${list}`]}
          <b><Check size={16} /> Placed</b>
        {:else if list === 'monsters'}
          <button type="button" class="button" onclick={() => placeMonsters(false)}>
            Place near the party
          </button>
          <button type="button" class="button" onclick={() => placeMonsters(true)}>
            Place hidden
          </button>
          {#if elsewhere}
            <button type="button" class="button" onclick={() => placeMonsters(false, elsewhere.id)}>
              Place in this scene
            </button>
          {/if}
        {:else}
          <button type="button" class="button" onclick={() => placeTreasure(false)}>
            Show as loot
          </button>
          <button type="button" class="button" onclick={() => placeTreasure(true)}>
            Make a hidden pile
          </button>
        {/if}
      </div>
    {/if}
  {/each}
</div>

<style>
  /* Dashed, as all is that only the GM sees. */
  .finds {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
    border: 1px dashed color-mix(in srgb, currentColor 45%, transparent);
    border-radius: var(--radius-md);
    font-size: var(--text-sm);
    font-style: normal;
  }

  [role='group'],
  b {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .named {
    flex: 1 1 140px;
    overflow-wrap: anywhere;
  }

  /* In a narrow place, the buttons go below it together. */
  .named:has(~ button) {
    flex-basis: 280px;
  }

  button {
    padding: 0 10px;
    font-size: var(--text-sm);
  }
</style>
