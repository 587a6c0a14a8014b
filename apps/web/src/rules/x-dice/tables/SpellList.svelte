<script lang="ts">
  import {
    type Fault,
    SPELL_ART,
    SPELL_EXAMPLES,
    SPELL_TERMS,
    type Spell,
    type SpellLists,
    spellText,
    TOP_SPELL_LEVEL,
    type Tradition,
    TRADITION_NAMES,
    TRADITIONS,
  } from '@dodeca/x-dice/public';
  import { bringIntoView } from '../../../ui/bring-into-view.ts';
  import Adder from '../../adventuring/abilities/Adder.svelte';
  import { isSound, within } from '../../adventuring/abilities/faults.ts';
  import Stepper from '../../adventuring/forms/Stepper.svelte';
  import { newSpellId } from '../../adventuring/spells/ids.ts';
  import SpellFields from '../../adventuring/spells/SpellFields.svelte';
  import SpellRow from '../../adventuring/spells/SpellRow.svelte';

  let { lists = $bindable(), faults }: { lists: SpellLists; faults: Fault[] } = $props();

  const EXAMPLES = SPELL_EXAMPLES.map((made) => ({ name: made.name || 'From nothing', made }));

  let open = $state<string | null>(null);

  const demands = $derived(Object.fromEntries(faults.map(({ path, demand }) => [path, demand])));

  function add(tradition: Tradition, spell: Omit<Spell, 'id'>): void {
    open = newSpellId();
    lists[tradition] = [{ ...spell, id: open }, ...lists[tradition]];
  }
</script>

{#each TRADITIONS as tradition (tradition)}
  <h3>{TRADITION_NAMES[tradition]} spells</h3>
  <Adder
    label="New {tradition} spell"
    examples={EXAMPLES}
    add={(spell: Omit<Spell, 'id'>) => add(tradition, spell)}
  />
  <ul aria-label="{TRADITION_NAMES[tradition]} spells">
    {#each lists[tradition] as spell, index (spell.id)}
      {const own = $derived(within(demands, `${tradition}.${index}`))}
      <li class={{ open: open === spell.id }}>
        <SpellRow
          name={spell.name || 'New spell'}
          art={spell.art}
          summary={isSound(own) ? `Level ${spell.level}. ${spellText(spell)}` : null}
          expanded={open === spell.id}
          onclick={() => (open = open === spell.id ? null : spell.id)}
        />
        {#if open === spell.id}
          <div {@attach bringIntoView}>
            <SpellFields
              terms={SPELL_TERMS}
              arts={SPELL_ART}
              describe={spellText}
              faults={own}
              bind:spell={() => spell, (to: Spell) => (lists[tradition][index] = to)}
            >
              {#snippet learning()}
                <Stepper
                  label="Level"
                  most={TOP_SPELL_LEVEL}
                  bind:value={
                    () => spell.level, (level) => (lists[tradition][index] = { ...spell, level })
                  }
                  fault={own.level}
                />
              {/snippet}
            </SpellFields>
            <button
              class="button outline"
              onclick={() => (lists[tradition] = lists[tradition].toSpliced(index, 1))}
            >
              Delete the spell
            </button>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  h3 {
    font-size: var(--text-xl);
  }

  li {
    padding: 0 var(--space-3);
    border-radius: var(--radius-lg);
  }

  .open {
    background: var(--raised);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-bottom: var(--space-3);
    scroll-margin-bottom: 160px;
  }

  button {
    justify-self: end;
  }
</style>
