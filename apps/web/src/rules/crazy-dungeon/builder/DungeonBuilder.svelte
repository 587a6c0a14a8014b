<script lang="ts">
  import type { Tile, Workshop } from '@dodeca/adventuring/public';
  import {
    newBuild,
    ownTalentsOf,
    roleWanted,
    withOwnTalents,
    workshopFor,
    type Build,
    type BuildChoice,
  } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { listOf } from '../../../ui/words.ts';
  import Builder from '../../adventuring/builder/Builder.svelte';
  import { HeroDraft } from '../../adventuring/builder/draft.svelte.ts';
  import { sheetOf, worldOf } from '../dungeon.ts';
  import NewTopic from './NewTopic.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  let topics = $state.raw(['Dungeons']);

  const party = $derived(
    top.heroes.flatMap((hero) => {
      const sheet = sheetOf(hero);
      return sheet?.kind === 'hero' ? { name: hero.name, role: sheet.saved.role } : [];
    }),
  );

  function withRivals(tile: Tile<BuildChoice>): Tile<BuildChoice> {
    const { choice } = tile;
    if (choice.kind !== 'role') return tile;
    const names = party.flatMap(({ name, role }) => (role === choice.role ? name : []));
    return names.length > 0 ? { ...tile, aside: `Like ${listOf(names)}` } : tile;
  }

  function workshop(): Workshop<Build, BuildChoice> {
    const shop = withOwnTalents(
      workshopFor(worldOf(top).options, topics),
      ownTalentsOf(worldOf(top)),
    );
    return {
      ...shop,
      shelvesOf: (step, build) =>
        shop
          .shelvesOf(step, build)
          .map((shelf) => ({ ...shelf, tiles: shelf.tiles.map(withRivals) })),
    };
  }

  const draft = new HeroDraft(top, workshop, (color) =>
    newBuild(roleWanted(party.map(({ role }) => role)), 'human', color),
  );
</script>

<Builder {draft} {close}>
  {#snippet after(step: string)}
    {#if step === 'skills'}
      <li><NewTopic add={(topic: string) => (topics = [...topics, topic])} /></li>
    {/if}
  {/snippet}
</Builder>

<style>
  li {
    display: grid;
    grid-column: span 2;
  }
</style>
