<script lang="ts">
  import { damageSchema } from '@dodeca/adventuring/public';
  import { OPEN_LIMITS, type TrapEffect } from '@dodeca/open/public';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Trap } from '../../../table/rule-set-ui.ts';
  import { faultsOf } from '../../adventuring/abilities/faults.ts';
  import Field from '../../adventuring/forms/Field.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import HazardName from '../../adventuring/traps/HazardName.svelte';
  import Struck from '../../adventuring/traps/Struck.svelte';

  const KINDS: Record<TrapEffect['kind'], [label: string, first: TrapEffect]> = {
    damage: ['Damage', { kind: 'damage', formula: '1d6' }],
    condition: ['Condition', { kind: 'condition', name: '', rounds: null }],
    heal: ['Healing', { kind: 'heal', formula: '1d6' }],
  };

  const { trap, set }: { trap: Trap; set: (trap: Trap) => void } = $props();

  // The protocol cannot know a rule set's effects. The table has checked any that are stored.
  const does = $derived(trap.does as TrapEffect[]);

  const put = (index: number, effect: TrapEffect): void =>
    set({ ...trap, does: does.with(index, effect) });
</script>

<div class="trap" role="group" aria-label="Trap">
  <Fields>
    <HazardName bind:name={() => trap.name, (name) => set({ ...trap, name })} />
    <Struck {trap} {set} />
  </Fields>
  {#each does as effect, index (index)}
    {const [label] = $derived(KINDS[effect.kind])}
    <div class="effect">
      <Fields>
        {#if effect.kind === 'condition'}
          <label>
            {label}
            <input
              class="field"
              required
              placeholder="Poisoned"
              maxlength={OPEN_LIMITS.nameLength}
              bind:value={() => effect.name, (name) => put(index, { ...effect, name })}
            />
          </label>
          <label>
            Rounds
            <input
              class="field"
              type="number"
              min="1"
              max={OPEN_LIMITS.rounds}
              placeholder="Until taken off"
              bind:value={() => effect.rounds, (rounds) => put(index, { ...effect, rounds })}
            />
          </label>
        {:else}
          <Field
            {label}
            fault={faultsOf(damageSchema.safeParse(effect.formula))['']}
            bind:value={() => effect.formula, (formula) => put(index, { ...effect, formula })}
          />
        {/if}
      </Fields>
      <button
        type="button"
        class="button bare square"
        aria-label="Remove {label.toLowerCase()}"
        onclick={() => set({ ...trap, does: does.toSpliced(index, 1) })}
      >
        <X size={16} />
      </button>
    </div>
  {/each}
  {#if does.length < OPEN_LIMITS.trapEffects}
    <div class="adding">
      {#each Object.values(KINDS) as [label, first] (label)}
        <button
          type="button"
          class="button"
          aria-label="Add {label.toLowerCase()}"
          onclick={() => set({ ...trap, does: [...does, { ...first }] })}
        >
          <Plus size={16} />
          {label}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .trap,
  .effect {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .effect {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }

  .adding {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
