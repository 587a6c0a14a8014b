<script lang="ts">
  import { hpAfterRest, REST, spanText } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { worldOf } from '../dungeon.ts';
  import { Company } from '../gear/company.svelte.ts';
  import HeroChips from '../gear/HeroChips.svelte';
  import Outlook from '../gear/Outlook.svelte';
  import StepButton from '../gear/StepButton.svelte';
  import { atOnce, type Step } from '../gear/steps.ts';
  import Timers from './Timers.svelte';

  const { done }: { done: () => void } = $props();
  const top = useTabletop();
  const company = new Company(top);

  const { options } = $derived(worldOf(top));
  const step: Step = $derived(
    company.chosen.length > 0
      ? atOnce(
          top,
          { type: 'rest', creatures: company.ids },
          { barred: top.fight && 'Nobody can rest in a fight.' },
        )
      : { barred: 'It takes a living hero to rest.', take: null },
  );
</script>

<HeroChips label="Who rests" heroes={company.heroes} chosen={company.chosen} tap={company.tap} />
<p class="quiet">
  Casts and Claws come back{options.restRestoresHp ? ', and all HP' : '. At this table, HP do not'}.
</p>
{#each company.chosen as { id, name, sheet } (id)}
  {const to = $derived(hpAfterRest(sheet, options))}
  {#if to !== sheet.hp}<p><b>{name}</b> {sheet.hp} → <b>{to} HP</b></p>{/if}
{/each}
<Timers span={REST} />
<Outlook {step} />
<StepButton main {step} name="Rest for {spanText(REST)}" {done} />
