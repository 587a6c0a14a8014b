<script lang="ts">
  import { barToActing, type PileView, shareOf } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import { Company } from '../../gear/company.svelte.ts';
  import HeroChips from '../../gear/HeroChips.svelte';
  import type { Carrier } from '../../gear/holders.ts';
  import Outlook from '../../gear/Outlook.svelte';
  import StepButton from '../../gear/StepButton.svelte';
  import { atOnce, type Step } from '../../gear/steps.ts';
  import Find from './Find.svelte';

  const { pile, hero }: { pile: PileView; hero: Carrier | undefined } = $props();
  const top = useTabletop();
  const company = new Company(top);

  const heads = $derived(company.chosen.length);
  const each = $derived(shareOf(pile.gold, heads));
  const left = $derived(pile.gold - each * heads);
  const split: Step = $derived.by(() => {
    if (each === 0) return { barred: null, take: null };
    const barred = company.chosen.some(({ fighting }) => fighting) ? 'Not in a fight.' : null;
    return atOnce(top, { type: 'split-gold', pile: pile.id, among: company.ids }, { barred });
  });
  const canSplit = $derived(top.seat !== null && company.heroes.length > 1);
</script>

<Find art="two-coins" name="{pile.gold} gp">
  {#snippet words()}
    {#if canSplit}
      <span class="quiet">
        {#if each > 0}
          {each} gp each{left > 0 ? `, and ${left} left over` : ''}
        {:else}
          {heads === 0 ? 'Tick those who get a share' : 'Too little to split'}
        {/if}
      </span>
    {/if}
    <Outlook step={split} />
  {/snippet}
  {#snippet buttons()}
    {#if canSplit}<StepButton main step={split} name="Split evenly" />{/if}
    {#if hero}
      {const command = $derived({ type: 'claim-gold', creature: hero.id, pile: pile.id } as const)}
      <StepButton
        step={atOnce(top, command, { barred: barToActing(hero, 'long') })}
        name="Take it all"
      />
    {/if}
  {/snippet}
  {#if canSplit}
    <HeroChips label="Among" heroes={company.heroes} chosen={company.chosen} tap={company.tap} />
  {/if}
</Find>
