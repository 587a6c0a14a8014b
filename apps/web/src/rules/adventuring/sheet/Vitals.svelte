<script lang="ts">
  import type { SheetInView } from '@dodeca/adventuring/public';
  import type { CreatureView } from '@dodeca/protocol';
  import type { Override } from '../overrides/override.ts';
  import Figure from './Figure.svelte';
  import Meter from './Meter.svelte';
  import Tally from './Tally.svelte';
  import Why from './Why.svelte';

  interface Props {
    creature: CreatureView;
    sheet: SheetInView;
    override: Override | null;
  }

  const { creature, sheet, override }: Props = $props();

  let open = $state<'hp' | 'casts' | null>(null);

  const casts = $derived(sheet.kind === 'hero' ? sheet.casts : null);
  const plight = $derived(
    creature.footing === 'standing' ? creature.health.word : creature.footing,
  );
  const low = $derived(plight === 'badly hurt' || creature.footing !== 'standing');

  const toggle = (which: 'hp' | 'casts') => (): void => {
    open = open === which ? null : which;
  };
</script>

<div>
  <Meter
    name="Hit points"
    now={creature.footing === 'standing' ? sheet.hp : 0}
    most={sheet.maxHp}
    {low}
    open={open === 'hp'}
    toggle={toggle('hp')}
  >
    <Figure number="hp" label="Hit points" value={sheet.hp} {override} />
    <span class="quiet">
      / <Figure number="max-hp" label="Maximum hit points" value={sheet.maxHp} {override} />
    </span>
  </Meter>
  {#if casts}
    <Meter
      name={casts.name}
      now={casts.left}
      most={casts.most}
      open={open === 'casts'}
      toggle={toggle('casts')}
    >
      {casts.left} <span class="quiet">/ {casts.most}</span>
    </Meter>
  {/if}
  {#if low || casts?.barred}
    <p><b>{low ? plight : ''}</b> {casts?.barred}</p>
  {/if}
  {#if open}<Why lines={open === 'hp' ? sheet.whyHp : (casts?.why ?? [])} />{/if}
  {#if open === 'hp'}<Tally creature={creature.id} count="hp" now={sheet.hp} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px var(--space-4);
    margin-top: -10px;
  }

  /* The two meters share a line where there is room, and all else has one to itself. */
  div > :global(*) {
    flex: 1 1 100%;
    min-width: 0;
  }

  div > :global(.meter) {
    flex-basis: auto;
  }

  span {
    font-size: var(--text-base);
  }

  p {
    display: flex;
    justify-content: space-between;
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
