<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Advance from './Advance.svelte';
  import Award from './Award.svelte';
  import { heroOf, owedTo } from './owed.ts';

  const SIDES = ['Give XP', 'Levels'] as const;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const panels = usePanels();

  // The GM, too, comes here from a sheet or a call to take a level.
  const urgent = top.heroes.some(
    (hero) => (top.isMine(hero) || panels.reading === hero.id) && owedTo(hero),
  );
  let side = $state<(typeof SIDES)[number]>(top.gm && !urgent ? 'Give XP' : 'Levels');
</script>

<Page title="XP and levels">
  {#if top.gm}<Tabs label="XP and levels" names={SIDES} bind:open={side} />{/if}
  {#if side === 'Give XP'}
    <Award done={() => (side = 'Levels')} />
  {:else}
    {#each top.gm ? top.allHeroes : top.own as creature (creature.id)}
      {const hero = $derived(heroOf(creature))}
      {#if hero}<Advance {creature} {hero} />{/if}
    {:else}
      <p class="quiet">There are no heroes yet. Invite the players, or add one under Party.</p>
    {/each}
  {/if}
  <button class="button outline" onclick={close}>Back to the table</button>
</Page>
