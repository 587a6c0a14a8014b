<!-- What a creature can do at once, without spending a turn. -->
<script lang="ts">
  import { type ActionOption, type CreatureId, type CreatureView, LIMITS } from '@dodeca/protocol';
  import type { Laying } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import Later from '../../ui/Later.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { familiesOf, withTarget } from './families.ts';
  import OptionChip from './OptionChip.svelte';
  import TargetList from './TargetList.svelte';
  import Ways from './Ways.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  let picked = $state<string | null>(null);
  let targets = $state.raw<CreatureId[]>([]);
  const draft = useDraft(
    () => `deed:${creature.id}:${picked ?? ''}`,
    () => '',
  );

  const deeds = $derived(top.seat?.controls[creature.id]?.deeds ?? []);
  const families = $derived(familiesOf(deeds));
  const deed = $derived(deeds.find(({ id }) => id === picked));
  const family = $derived(families.find(({ ways }) => ways.some(({ id }) => id === picked)));
  const isComplete = $derived(
    deed?.takes === 'target'
      ? targets.length > 0
      : deed?.takes !== 'words' || draft.value.trim() !== '',
  );

  function open({ id }: ActionOption): void {
    [picked, targets] = [id, []];
  }

  /** Another way may be for other targets, or for fewer. */
  function switchTo(way: ActionOption): void {
    targets = way.friendly === deed?.friendly ? targets.slice(0, way.most ?? 1) : [];
    picked = way.id;
  }

  /** The dialog makes way for the map, so the area's bar does the deed. */
  function layingFor(option: ActionOption): Omit<Laying, 'among'> & { onlay: () => void } {
    const deed = { type: 'do', creature: creature.id, deed: option.id } as const;
    return {
      actor: creature.id,
      option,
      confirm: option.name,
      take: async (targets, area) => (await top.attempt(option, { ...deed, targets, area })).ok,
      onlay: () => (picked = null),
    };
  }

  async function carryOut(option: ActionOption): Promise<void> {
    const done = await draft.submit((words) =>
      top.attempt(option, {
        type: 'do',
        creature: creature.id,
        deed: option.id,
        ...(option.takes === 'target' && { targets }),
        ...(option.takes === 'words' && { words }),
      }),
    );
    if (done) picked = null;
  }
</script>

{#if families.length > 0}
  <div class="deeds" role="group" aria-label="{creature.name} can now">
    {#each families as { id, name, usual } (id)}
      <OptionChip option={usual} {name} onclick={() => open(usual)} />
    {/each}
  </div>
{/if}

{#if deed && family}
  <Dialog bind:open={() => true, () => (picked = null)} title={family.name}>
    <div class="deed">
      <h2><Art art={deed.art} size={32} /> {family.name}</h2>
      <p class="quiet">{top.toScale(deed.summary)}</p>
      <Ways {family} chosen={deed.id} onpick={switchTo} />
      {#if deed.takes === 'target'}
        {#if (deed.most ?? deed.area) && (deed.barred === null || top.gm)}
          <Later load={() => import('../areas/LayArea.svelte')} props={layingFor(deed)} quiet />
        {/if}
        <TargetList
          actor={creature}
          option={deed}
          chosen={targets}
          onpick={(id: CreatureId) => (targets = withTarget(targets, id, deed))}
        />
      {:else if deed.takes === 'words'}
        <Kept {draft} />
        <input
          class="field"
          aria-label="Describe it"
          placeholder="Describe it"
          data-autofocus
          maxlength={LIMITS.wordsLength}
          bind:value={draft.value}
        />
      {/if}
      {#if deed.barred}
        <Warning>{deed.barred}.</Warning>
      {:else if deed.cost}
        <p class="quiet">{deed.cost}.</p>
      {/if}
      <button
        class="button main large"
        disabled={!isComplete || (deed.barred !== null && !top.gm)}
        onclick={() => carryOut(deed)}
      >
        {deed.barred && top.gm ? 'Allow' : 'Do it'}: {deed.name}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .deeds {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .deed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-2xl);
  }
</style>
