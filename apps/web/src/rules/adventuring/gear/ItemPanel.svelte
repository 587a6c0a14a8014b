<!-- One stack of a pack, opened: what it is, and all that can be done with it. -->
<script lang="ts">
  import { handful, isOwn, itemOf, type ItemView, kindId } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import PinnedPages from '../../../table/journal/PinnedPages.svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import { kitOf, sendRule } from '../adventure.ts';
  import HowMany from '../forms/HowMany.svelte';
  import GmStack from './GmStack.svelte';
  import { bearerWith, fellows, playable } from './holders.ts';
  import ItemLore from './ItemLore.svelte';
  import { choreSteps, dropStep, giveStep, takeStep, useSteps } from './pack-steps.ts';
  import StepRow from './StepRow.svelte';

  const { creature, item }: { creature: string; item: ItemView } = $props();
  const top = useTabletop();
  const kit = $derived(kitOf(top));

  const hero = $derived(bearerWith(top, creature));
  const others = $derived(fellows(top).filter(({ id }) => id !== creature));
  const takers = $derived(hero?.creature.hired && !top.session.runs(creature) ? playable(top) : []);
  const usual = $derived(itemOf(kit, item.lot.item).name);
  const facts = $derived(
    [item.name !== usual && usual, kit.describe(item.lot.item).detail].filter(Boolean).join(' · '),
  );

  let wanted = $state<number | null>(null);
  let giving = $state(false);
  // A turn hands over a handful, whatever was chosen.
  const fixed = $derived(hero?.fighting === true && giving);
  const count = $derived(
    Math.min(item.lot.count, (fixed ? null : wanted) ?? handful(kit, item.lot)),
  );

  const rename = (name: string): Promise<boolean> =>
    sendRule(top, { type: 'rename-item', creature, stack: item.id, name: name || null });
</script>

<header>
  <div>
    <h4 class="display">{item.label}</h4>
    {#if facts}<p class="quiet">{facts}</p>{/if}
    <ItemLore kind={item.lot.item} />
    {#if isOwn(item.lot) && item.lot.item.face && !top.gm}
      <p class="quiet">It may be more than it seems. Try it, among the hero’s actions.</p>
    {/if}
  </div>
  {#if item.lot.count > 1 && !fixed && (top.session.runs(creature) || takers.length > 0)}
    <HowMany {count} most={item.lot.count} set={(to: number) => (wanted = to)} />
  {/if}
</header>

{#if hero && top.session.runs(creature)}
  <ul>
    {#each [...choreSteps(top, hero, item), ...useSteps(top, hero, item)] as step, index (index)}
      <StepRow {step} name={step.name} />
    {/each}
    <StepRow step={dropStep(top, hero, item.id, count)} name="Drop" />
    {#if giving}
      {#each others as to (to.id)}
        <StepRow
          step={giveStep(top, hero, { stack: item.id, count, to })}
          name="Give to {to.name}"
        />
      {/each}
    {:else if others.length > 0}
      <li><button class="button" onclick={() => (giving = true)}>Give to…</button></li>
    {/if}
  </ul>
  <InPlace
    name="item-name:{creature}:{item.id}"
    caption="Name"
    label="Rename {item.name}"
    placeholder={usual}
    value={item.name}
    save={rename}
  />
{:else if hero && takers.length > 0}
  <ul>
    {#each takers as taker (taker.id)}
      <StepRow
        step={takeStep(top, taker, { stack: item.id, count, from: hero })}
        name="Take for {taker.name}"
      />
    {/each}
  </ul>
{/if}
<PinnedPages thing={{ kind: 'item', id: kindId(item.lot.item) }} />
{#if top.gm}<GmStack place={{ creature }} stack={item} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  h4 {
    font-size: var(--text-lg);
  }

  p {
    font-size: var(--text-sm);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
