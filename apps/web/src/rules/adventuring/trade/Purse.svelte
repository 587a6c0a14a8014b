<!-- A hero's gold and load, with what a deal would change in stripes. -->
<script lang="ts">
  import { inHalves, type Prospect } from '@dodeca/adventuring/public';
  import Coins from '@lucide/svelte/icons/coins';
  import Weight from '@lucide/svelte/icons/weight';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { kitOf } from '../adventure.ts';
  import type { Carrier } from '../gear/holders.ts';

  const { hero, prospect }: { hero: Carrier; prospect?: Prospect } = $props();
  const top = useTabletop();

  const meters = $derived.by(() => {
    const { scales } = kitOf(top);
    const now = hero.bearer;
    const then = prospect && !prospect.barred ? prospect.after : now;
    const gold = { name: 'Gold', icon: Coins, from: now.gold, to: then.gold, most: 1, unit: 'gp' };
    if (!scales) return [gold];
    const [from, to, most] = [scales.loadOf(now), scales.loadOf(then), scales.capacityOf(now)];
    return [gold, { name: 'Load', icon: Weight, from, to, most, unit: `of ${most}` }];
  });
</script>

<dl aria-label="{hero.name}’s gold{meters.length > 1 ? ' and load' : ''}">
  {#each meters as { name, icon: Icon, from, to, most, unit } (name)}
    {const whole = $derived(Math.max(from, to, most, 1))}
    <div class={name}>
      <dt><Icon size={16} /> {name}</dt>
      <dd class="display">
        {#if from !== to}{inHalves(from)} <small>→</small>{/if}
        <span class={{ changing: from !== to }}>{inHalves(to)} {unit}</span>
      </dd>
      <dd class="meter" aria-hidden="true" style:--cells={Math.max(1, most)}>
        <i style:width="{(100 * Math.min(from, to)) / whole}%"></i>
        <i class="change" style:width="{(100 * Math.abs(from - to)) / whole}%"></i>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: clamp(var(--space-5), 3vw, var(--space-8));
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    row-gap: 5px;
  }

  dt {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 700;
  }

  .display {
    font-size: clamp(var(--text-md), 2.5vw, var(--text-xl));
  }

  small {
    font-family: var(--font-ui);
  }

  .changing {
    color: var(--warn);
  }

  .meter {
    display: flex;
    width: 100%;
    height: 10px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
    color: var(--gold);
    mask: linear-gradient(270deg, #0000 3px, #000 0) 0 / calc((100% + 3px) / var(--cells));
  }

  .Load .meter {
    color: var(--ally);
  }

  i {
    background: currentColor;
  }

  .change {
    background: repeating-linear-gradient(-55deg, var(--warn) 0 3px, transparent 3px 7px);
  }
</style>
