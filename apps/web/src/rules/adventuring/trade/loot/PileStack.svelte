<script lang="ts">
  import { gaining, handful, isOwn, pickUpId, type StackView } from '@dodeca/adventuring/public';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import { kitOf } from '../../adventure.ts';
  import GmStack from '../../gear/GmStack.svelte';
  import { onItsTurn, type Carrier } from '../../gear/holders.ts';
  import ItemLore from '../../gear/ItemLore.svelte';
  import Outlook from '../../gear/Outlook.svelte';
  import StepButton from '../../gear/StepButton.svelte';
  import { quickStep, type Step } from '../../gear/steps.ts';
  import Find from './Find.svelte';

  const { pile, stack, hero }: { pile: string; stack: StackView; hero: Carrier | undefined } =
    $props();
  const top = useTabletop();
  const kit = $derived(kitOf(top));
  const id = $props.id();

  let editing = $state(false);

  function taking(taker: Carrier, count: number): Step {
    const lots = [{ ...stack.lot, count }];
    const prospect = gaining(onItsTurn(taker), lots, 'turn', kit);
    const command = {
      type: 'claim-item',
      creature: taker.id,
      pile,
      stack: stack.id,
      count,
    } as const;
    const order = { action: pickUpId(pile, stack.id) };
    return quickStep(top, taker, order, command, { prospect, barred: prospect.barred });
  }

  const few = $derived(handful(kit, stack.lot));
  const more = $derived(few < stack.lot.count);
  const step = $derived(hero && taking(hero, few));
  const facts = $derived([stack.state, kit.describe(stack.lot.item).detail].filter(Boolean));
</script>

<li>
  <Find art={stack.art} name={stack.label}>
    {#snippet words()}
      <span class="quiet">{facts.join(' · ')}</span>
      <ItemLore kind={stack.lot.item} />
      {#if top.gm && isOwn(stack.lot) && stack.lot.item.face}<i>
          Secret: {stack.lot.item.name}
        </i>{/if}
      {#each stack.notes as { text } (text)}<i>Secret: {text}</i>{/each}
      {#if step}<Outlook {step} {id} />{/if}
    {/snippet}
    {#snippet buttons()}
      {#if step}
        {const name = $derived(more ? `Take ${few}` : 'Take')}
        <StepButton {step} {name} label="{name}: {stack.name}" describedBy={id} />
      {/if}
      {#if hero && more && !hero.fighting}
        {const all = $derived(taking(hero, stack.lot.count))}
        {#if !all.barred}<StepButton step={all} name="All" label="Take all: {stack.name}" />{/if}
      {/if}
      {#if top.gm}
        <button
          class="button bare square"
          aria-label="Change {stack.name}"
          aria-expanded={editing}
          onclick={() => (editing = !editing)}
        >
          <Pencil size={16} />
        </button>
      {/if}
    {/snippet}
    {#if editing}<GmStack place={{ pile }} {stack} />{/if}
  </Find>
</li>
