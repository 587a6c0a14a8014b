<script lang="ts">
  import { inHalves } from '@dodeca/adventuring/public';
  import type { Feat } from '@dodeca/crazy-dungeon/public';
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import CreaturePicker from '../../adventuring/forms/CreaturePicker.svelte';
  import { sendRule, sheetOf } from '../dungeon.ts';

  const FEATS: { feat: Feat; label: string }[] = [
    { feat: 'stunt', label: 'For a stunt' },
    { feat: 'adventure', label: 'For an adventure' },
  ];

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  let chosen = $state.raw<CreatureId[]>(top.heroes.map(({ id }) => id));

  const heroes = $derived(top.heroes.filter(({ footing }) => footing !== 'dead'));
  const creatures = $derived(heroes.map(({ id }) => id).filter((id) => chosen.includes(id)));

  function prospect(hero: CreatureView): string {
    const sheet = sheetOf(hero);
    if (sheet?.kind !== 'hero') return '';
    const step = `Rank ${inHalves(sheet.rank)} → ${inHalves(sheet.rank + 0.5)}`;
    return Number.isInteger(sheet.rank) ? step : `${step}. HP gains ${sheet.growth.gain}`;
  }

  async function award(feat: Feat): Promise<void> {
    if (await sendRule(top, { type: 'award-half-rank', creatures, feat })) close();
  }
</script>

<Page title="Give half a Rank">
  <p class="quiet">Two halves make a Rank, which brings HP, and to a Magic-User a spell.</p>
  {#if heroes.length === 0}
    <p>There are no heroes yet. Invite the players, or add one under Party.</p>
  {:else}
    <CreaturePicker
      label="To whom?"
      creatures={heroes}
      groups={[{ name: top.table.group ? 'Whole group' : 'Whole party', members: heroes }]}
      detail={prospect}
      bind:chosen
    />
    <div>
      {#each FEATS as { feat, label } (feat)}
        <button
          class="button main large"
          disabled={creatures.length === 0}
          onclick={() => award(feat)}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
