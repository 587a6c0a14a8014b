<!-- The table's sheets, and what can be done with a whole one. -->
<script lang="ts">
  import { freeWord, OPEN_LIMITS, type Role, ROLES } from '@dodeca/open/public';
  import { compareNames } from '@dodeca/protocol';
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Library from '@lucide/svelte/icons/library';
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Users from '@lucide/svelte/icons/users';
  import { bringIntoView } from '../../../ui/bring-into-view.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { useWorkbench } from './workbench.svelte.ts';

  const { showStarters }: { showStarters: () => void } = $props();

  const bench = useWorkbench();
  const rolesOf = (id: string): Role[] => ROLES.filter((role) => bench.world.uses[role] === id);

  /** Those in use come first. */
  const sheets = $derived(
    [...new Set([...ROLES.map((role) => bench.world.uses[role]), ...byName()])].map((id) => ({
      id,
      name: bench.world.layouts[id]?.name,
    })),
  );

  function byName(): string[] {
    return Object.entries(bench.world.layouts)
      .sort(([, one], [, other]) => compareNames(one.name, other.name))
      .map(([id]) => id);
  }

  async function add(wanted: string, from?: string): Promise<void> {
    const taken = Object.values(bench.world.layouts).map(({ name }) => name);
    const name = freeWord(wanted, taken, ' ');
    if (!(await bench.send({ type: 'add-layout', name, from })).ok) return;
    const [id] = Object.entries(bench.world.layouts).find(([, each]) => each.name === name) ?? [];
    if (id) bench.open(id);
  }

  const adding: MenuItem[] = $derived([
    { label: 'A blank sheet', icon: FilePlus, choose: () => void add('New sheet') },
    {
      label: `A copy of ${bench.saved.name}`,
      icon: Copy,
      choose() {
        const stem = bench.saved.name.slice(0, OPEN_LIMITS.nameLength - ' copy 20'.length).trim();
        void add(`${stem} copy`, bench.id);
      },
    },
    { label: 'From a starter', icon: Library, choose: showStarters },
  ]);

  const changing: MenuItem[] = $derived.by(() => {
    const [layout, { name }, roles] = [bench.id, bench.saved, rolesOf(bench.id)];
    const useFor = (role: Role): MenuItem => ({
      label: `Use for ${role}`,
      icon: role === 'heroes' ? Users : Skull,
      detail: roles.includes(role)
        ? 'They have it already'
        : 'Fields of the same name keep their values',
      disabled: roles.includes(role),
      choose() {
        const text = `The ${role} now have ${name}.`;
        void bench.sendUndoable({ type: 'use-layout', layout, role }, name, text);
      },
    });
    return [
      ...ROLES.map(useFor),
      {
        label: 'Delete this sheet',
        icon: Trash2,
        detail: roles[0] && `Give the ${roles.join(' and ')} another first`,
        disabled: roles.length > 0,
        choose: () =>
          void bench.sendUndoable({ type: 'delete-layout', layout }, name, `${name} is deleted.`),
      },
    ];
  });
</script>

<div class="bar">
  <div class="tabs" role="group" aria-label="Your sheets">
    {#each sheets as { id, name } (id)}
      {const roles = $derived(rolesOf(id))}
      <button
        class="choice"
        aria-pressed={id === bench.id}
        onclick={() => bench.open(id)}
        {@attach id === bench.id && bringIntoView}
      >
        <b>{name}</b>
        <small class="quiet">{roles[0] ? `For ${roles.join(' and ')}` : 'Extra'}</small>
      </button>
    {/each}
  </div>
  <Menu label="Add a sheet" class="button bare named" items={adding}>
    {#snippet trigger()}<Plus size={18} />Add{/snippet}
  </Menu>
  <Menu label="More for this sheet" class="button bare named" items={changing}>
    {#snippet trigger()}<Ellipsis size={18} />More{/snippet}
  </Menu>
</div>

<style>
  .bar {
    display: flex;
    gap: var(--space-1);
    min-width: 0;
  }

  .tabs {
    display: flex;
    gap: 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .choice {
    display: grid;
    flex: none;
    align-content: center;
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    outline-offset: -2px;
    line-height: 1.2;
  }

  @media (max-width: 899px) {
    .bar {
      width: 100%;
    }

    .tabs {
      flex: 1;
    }
  }
</style>
