<!-- The magic in one of the GM's own items. -->
<script lang="ts">
  import type { Power } from '@dodeca/adventuring/public';
  import {
    MOST_BONUS,
    MOST_CHARGES,
    POWER_NAMES,
    powerOf,
    tablesOf,
    TRADITION_NAMES,
    TRADITIONS,
    WEAPON_IDS,
    WEAPONS,
    type ItemPower,
  } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { Magic } from '../../adventuring/adventure.ts';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import { worldOf } from '../x-table.ts';

  const USUAL_CHARGES = 10;

  const { magic, set }: { magic: Magic; set: (magic: Magic, art?: string) => void } = $props();
  const top = useTabletop();

  const power = $derived(powerOf(magic));
  const { spells } = $derived(tablesOf(worldOf(top)));

  function become(kind: ItemPower['kind'] | 'none'): void {
    const spell = (power && 'spell' in power ? power.spell : spells.wizard[0]?.id) ?? '';
    if (kind === 'none') set({});
    else if (kind === 'weapon') set({ power: { kind, weapon: 'sword', bonus: 1 } }, 'relic-blade');
    else
      set(
        {
          power: { kind, spell },
          charges: kind === 'scroll' ? undefined : (magic.charges ?? USUAL_CHARGES),
        },
        kind === 'scroll' ? 'scroll-unfurled' : 'fairy-wand',
      );
  }

  const change = (to: Power): void => set({ ...magic, power: { ...power, ...to } });
</script>

<Fields>
  <label>
    Magic
    <select class="field" bind:value={() => power?.kind ?? 'none', become}>
      <option value="none">None</option>
      {#each Object.entries(POWER_NAMES) as [id, name] (id)}<option value={id}>
          {name}
        </option>{/each}
    </select>
  </label>
  {#if power?.kind === 'weapon'}
    <label>
      Weapon
      <select class="field" bind:value={() => power.weapon, (weapon: string) => change({ weapon })}>
        {#each WEAPON_IDS as id (id)}<option value={id}>{WEAPONS[id].name}</option>{/each}
      </select>
    </label>
    <label>
      Bonus
      <input
        class="field"
        type="number"
        required
        min="1"
        max={MOST_BONUS}
        bind:value={() => power.bonus, (bonus: number) => change({ bonus })}
      />
    </label>
  {:else if power}
    <label>
      Spell
      <select class="field" bind:value={() => power.spell, (spell: string) => change({ spell })}>
        {#each TRADITIONS as tradition (tradition)}
          <optgroup label={TRADITION_NAMES[tradition]}>
            {#each spells[tradition] as { id, name, level } (id)}<option value={id}>
                {name} ({level})
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    {#if power.kind !== 'scroll'}
      <label>
        Charges
        <input
          class="field"
          type="number"
          required
          min="1"
          max={MOST_CHARGES}
          bind:value={() => magic.charges, (charges?: number) => set({ ...magic, charges })}
        />
      </label>
    {/if}
  {/if}
</Fields>
