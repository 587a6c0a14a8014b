<script lang="ts">
  import {
    describeSpell,
    TRADITION_NAMES,
    TRADITIONS,
    type Fault,
    type Spell,
    type SpellLists,
    type Tradition,
  } from '@dodeca/x-dice/public';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import Art from '../../../ui/Art.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import SpellFields from './SpellFields.svelte';

  let { lists = $bindable(), faults }: { lists: SpellLists; faults: Fault[] } = $props();

  let open = $state<string | null>(null);

  function add(tradition: Tradition): void {
    // Never an old spell's id, which heroes and scrolls may still hold.
    open = `own-${Date.now().toString(36)}`;
    const spell: Spell = {
      id: open,
      name: '',
      art: 'magic-swirl',
      level: 1,
      text: '',
      target: 'foe',
      most: 1,
      does: { kind: 'damage', dice: 'all', save: null },
    };
    lists[tradition] = [spell, ...lists[tradition]];
  }

  /** By the rest of their paths, such as "does.rounds". */
  const faultsAt = (start: string): Faults =>
    Object.fromEntries(
      faults.flatMap(({ path, demand }) =>
        path.startsWith(start) ? [[path.slice(start.length), demand]] : [],
      ),
    );
</script>

{#each TRADITIONS as tradition (tradition)}
  <header>
    <h3>{TRADITION_NAMES[tradition]} spells</h3>
    <button class="button" onclick={() => add(tradition)}>
      <Plus size={16} /> New {tradition} spell
    </button>
  </header>
  <ul aria-label="{TRADITION_NAMES[tradition]} spells">
    {#each lists[tradition] as spell, index (spell.id)}
      {const own = $derived(faultsAt(`${tradition}.${index}.`))}
      {const sound = $derived(Object.keys(own).length === 0)}
      <li class={{ open: open === spell.id }}>
        <button
          class="line"
          aria-expanded={open === spell.id}
          onclick={() => (open = open === spell.id ? null : spell.id)}
        >
          <Art art={spell.art} size={26} />
          <span>
            <b>{spell.name || 'New spell'}</b>
            <small class={sound ? 'quiet' : 'faulty'}>
              {sound
                ? `Level ${spell.level}. ${describeSpell(spell)}`
                : 'Something in it needs mending'}
            </small>
          </span>
          <ChevronDown size={16} />
        </button>
        {#if open === spell.id}
          <SpellFields
            bind:spell={() => spell, (to: Spell) => (lists[tradition][index] = to)}
            faults={own}
            remove={() => (lists[tradition] = lists[tradition].toSpliced(index, 1))}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  header,
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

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

  .line {
    width: 100%;
    min-height: 50px;
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  .faulty {
    color: var(--warn);
  }
</style>
