<script lang="ts">
  import { MONSTER_LIMITS, titled } from '@dodeca/adventuring/public';
  import {
    ABILITY_TERMS,
    ATTACK_CLASSES,
    PHASE_OF_CLASS,
    type OwnMonster,
  } from '@dodeca/crazy-dungeon/public';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import TraitsFields from '../../adventuring/abilities/TraitsFields.svelte';
  import Field from '../../adventuring/forms/Field.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import { NEW_ATTACK } from './codex.ts';

  let { attacks = $bindable(), faults }: { attacks: OwnMonster['attacks']; faults: Faults } =
    $props();

  const id = $props.id();
</script>

{#each attacks as attack, index (index)}
  <div class="attack" role="group" aria-label="Attack {index + 1}">
    <Field
      label={index === 0 ? 'Usual attack' : 'Attack'}
      bind:value={attack.name}
      fault={faults[`attacks.${index}.name`]}
    />
    <Field label="Damage" bind:value={attack.damage} fault={faults[`attacks.${index}.damage`]} />
    <div class="class">
      <label for="{id}-{index}">Class</label>
      <select id="{id}-{index}" class="field" bind:value={attack.class}>
        {#each ATTACK_CLASSES as each (each)}
          <option value={each}>{PHASE_OF_CLASS[each]} {titled(each)}</option>
        {/each}
      </select>
    </div>
    <button
      type="button"
      class="button bare square"
      aria-label="Remove attack {index + 1}"
      onclick={() => (attacks = attacks.toSpliced(index, 1))}
    >
      <X size={16} />
    </button>
    <div class="traits">
      <TraitsFields
        terms={ABILITY_TERMS}
        bind:traits={() => attack, (next) => (attacks = attacks.with(index, next))}
      />
    </div>
  </div>
{/each}
{#if attacks.length < MONSTER_LIMITS.attacks}
  <button
    type="button"
    class="button outline"
    onclick={() => (attacks = [...attacks, { ...NEW_ATTACK }])}
  >
    <Plus size={16} /> Add an attack
  </button>
{/if}

<style>
  .attack {
    display: grid;
    grid-template-columns: 1fr 1fr 164px auto;
    align-items: start;
    gap: var(--space-2);
  }

  .traits {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .square {
    margin-top: 20px;
  }

  .outline {
    justify-self: start;
  }

  @media (max-width: 599px) {
    .attack {
      grid-template-columns: 1fr 1fr auto;
      padding-top: var(--space-2);
      border-top: 1px solid var(--line);
    }

    .class {
      grid-area: 2 / 1 / auto / span 2;
    }
  }
</style>
