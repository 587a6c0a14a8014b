<script lang="ts">
  import { REST } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { referenceOf } from '../adventure.ts';
  import { Company } from '../gear/company.svelte.ts';
  import HeroChips from '../gear/HeroChips.svelte';
  import { allLiving } from '../gear/holders.ts';
  import Outlook from '../gear/Outlook.svelte';
  import StepButton from '../gear/StepButton.svelte';
  import { atOnce, type Step } from '../gear/steps.ts';
  import Timers from './Timers.svelte';
  import { barToTime, spanText } from './timers.ts';

  const { done }: { done: () => void } = $props();
  const top = useTabletop();
  const company = new Company(top, allLiving);

  const rest = $derived(referenceOf(top).restAt(top));
  const step: Step = $derived(
    company.chosen.length > 0
      ? atOnce(
          top,
          { type: 'rest', creatures: company.ids },
          { barred: barToTime(top, 'Nobody can rest in a fight.') },
        )
      : { barred: 'It takes a living hero to rest.', take: null },
  );
</script>

<HeroChips label="Who rests" heroes={company.heroes} chosen={company.chosen} tap={company.tap} />
<p class="quiet">{rest.words}</p>
{#each company.chosen as { id, name, sheet } (id)}
  {const to = $derived(rest.hpOf(sheet))}
  {#if to}<p><b>{name}</b> {sheet.hp} → <b>{to}</b></p>{/if}
{/each}
<Timers span={REST} />
<Outlook {step} />
<StepButton main {step} name="Rest for {spanText(top, REST)}" {done} />
