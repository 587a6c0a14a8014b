<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import Menu from '../../ui/Menu.svelte';

  const top = useTabletop();
  const { session } = top;

  const viewing = (as: string | null) => (): void => session.doors.viewAs(as);
  const players = $derived(
    Object.entries(top.table.seats)
      .filter(([, { role }]) => role === 'player')
      .map(([id, { name }]) => ({ id, label: name, choose: viewing(id) })),
  );
  const items = $derived([...players, { label: 'A spectator', choose: viewing('spectator') }]);

  listCommands(() => {
    if (session.pass.as)
      return [{ label: 'Back to the GM’s view', icon: Eye, choose: viewing(null) }];
    const all = top.gm ? [...players, { label: 'a spectator', choose: viewing('spectator') }] : [];
    return all.map((item) => ({ ...item, label: `View as ${item.label}`, icon: Eye }));
  });
</script>

{#if top.gm}
  <Menu label="View as" class="button bare named" {items}>
    {#snippet trigger()}<Eye size={18} />View as{/snippet}
  </Menu>
{:else if session.pass.as}
  <button class="button main" onclick={viewing(null)}>
    <Eye size={16} />
    <span class="clipped">As {top.table.seats[session.pass.as]?.name ?? 'a spectator'}</span> · Back
  </button>
{/if}

<style>
  .main {
    flex: 0 1 auto;
    gap: var(--space-1);
    min-width: 96px;
    max-width: 220px;
    padding: 0 var(--space-2);
  }
</style>
