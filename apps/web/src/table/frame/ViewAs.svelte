<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import Menu from '../../ui/Menu.svelte';

  const top = useTabletop();
  const { session } = top;

  const players = $derived(
    Object.entries(top.table.seats).filter(([, { role }]) => role === 'player'),
  );
  const items = $derived([
    ...players.map(([id, { name }]) => ({ label: name, choose: () => session.doors.viewAs(id) })),
    { label: 'A spectator', choose: () => session.doors.viewAs('spectator') },
  ]);

  listCommands(() =>
    top.gm ? items.map((item) => ({ ...item, label: `View as ${item.label}`, icon: Eye })) : [],
  );
</script>

{#if top.gm}
  <Menu label="View as" class="button bare named" {items}>
    {#snippet trigger()}<Eye size={18} />View as{/snippet}
  </Menu>
{:else if session.pass.as}
  <button class="button main" onclick={() => session.doors.viewAs(null)}>
    <Eye size={16} /> As {top.table.seats[session.pass.as]?.name ?? 'a spectator'} · Back
  </button>
{/if}
