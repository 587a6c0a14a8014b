<!-- The groups that this seat can turn between, and what each waits for. -->
<script lang="ts">
  import type { Command, GroupCard } from '@dodeca/protocol';
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import Eye from '@lucide/svelte/icons/eye';
  import Merge from '@lucide/svelte/icons/merge';
  import Split from '@lucide/svelte/icons/split';
  import Tv from '@lucide/svelte/icons/tv';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import { wide } from '../frame/screen.ts';
  import { chimeForOthers, putDownOnTurning } from './turning.svelte.ts';

  const top = useTabletop();
  putDownOnTurning();
  chimeForOthers();

  const { groups, gm } = $derived(top);
  const open = $derived(groups.find((group) => group.open));
  const next = $derived(groups[(groups.findIndex((group) => group.open) + 1) % groups.length]);

  const turnTo = ({ id }: GroupCard): void => void top.send({ type: 'turn-to', group: id });

  const whereabouts = ({ round, scene }: GroupCard): string =>
    [round !== null && `Round ${round}`, gm?.scenes[scene]?.name].filter(Boolean).join(' · ');

  function doing({ round, waiting, heroes }: GroupCard): string {
    if (waiting) return `Waits for ${waiting}`;
    if (round !== null) return 'Fighting';
    return heroes.every((id) => top.table.creatures[id]?.benched) ? 'On the bench' : 'Exploring';
  }

  const items = $derived.by((): MenuItem[] => {
    if (!gm || !open) return [];
    const sends = (command: Command) => (): void => void top.send(command);
    const rejoining = (label: string, some: GroupCard[]): MenuItem[] => {
      const heroes = top.creatures(some.flatMap((group) => group.heroes));
      const creatures = heroes.flatMap(({ id, benched }) => (benched ? [] : id));
      const choose = sends({ type: 'rejoin', creatures, group: open.id });
      return creatures.length > 0
        ? [{ label, detail: `With ${open.name}`, icon: Merge, choose }]
        : [];
    };
    const following = (group: string | null, label: string): MenuItem => ({
      label,
      detail: group === gm.followed ? 'As they do now' : undefined,
      icon: Tv,
      choose: sends({ type: 'lead-spectators', group }),
    });
    const others = groups.filter((group) => group !== open);
    return [
      ...others.flatMap((group) => rejoining(`Have ${group.name} rejoin`, [group])),
      ...(others.length > 1 ? rejoining('Have everyone rejoin', others) : []),
      ...groups.map(({ id, name }) => following(id, `Spectators follow ${name}`)),
      following(null, 'Spectators turn with you'),
    ];
  });

  listCommands(() =>
    groups
      .filter((group) => !group.open)
      .map((group) => ({
        id: group.id,
        label: `Turn to ${group.name}`,
        detail: doing(group),
        keys: group === next ? 'G' : undefined,
        icon: Split,
        choose: () => turnTo(group),
      })),
  );
</script>

<nav class={wide.current ? 'floating wide' : 'narrow'} aria-label="Groups">
  <div>
    {#each groups as group (group.id)}
      <button
        class="choice"
        aria-pressed={group.open}
        aria-keyshortcuts={group === next ? 'g' : undefined}
        title={[group.name, whereabouts(group)].filter(Boolean).join(' · ')}
        onclick={() => turnTo(group)}
      >
        <b>
          <span class="clipped">{group.name}</span>
          {#if group.open}<Eye size={14} />{/if}
          {#if gm?.followed === group.id && top.session.seen.presence.spectators > 0}
            <Tv size={14} aria-label="Spectators follow this group" />
          {/if}
        </b>
        <small class="where quiet clipped">{whereabouts(group)}</small>
        <small class={['doing', group.waiting ? 'waiting' : 'quiet']}>
          {#if group.waiting}<BellRing size={13} />{/if}
          {doing(group)}
        </small>
      </button>
    {/each}
  </div>
  {#if gm}
    <Menu label="Rejoin, or lead the spectators" class="button bare named" {items} listed>
      {#snippet trigger()}<Merge size={18} />Groups{/snippet}
    </Menu>
  {/if}
</nav>

<style>
  nav {
    display: flex;
    align-items: start;
    padding: 2px;
    pointer-events: auto;
  }

  .wide {
    width: fit-content;
    max-width: 100%;
    border-radius: var(--radius-lg);
  }

  .narrow {
    padding: var(--space-1);
    background: var(--night);
  }

  div {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 3px;
    min-width: 0;
    max-height: 30dvh;
    overflow-y: auto;
  }

  .choice {
    display: grid;
    align-content: center;
    align-items: baseline;
    min-height: var(--touch);
    padding: 2px var(--space-2);
    border-radius: var(--radius-md);
    line-height: 1.2;
    text-align: left;
  }

  .wide .choice {
    grid-template-columns: auto auto;
    justify-content: start;
    column-gap: var(--space-2);
    max-width: 340px;
  }

  .narrow .choice {
    flex: 1 1 100px;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  b,
  .doing {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  b {
    font-size: var(--text-md);
  }

  .doing {
    grid-column: 1 / -1;
  }

  .waiting {
    color: var(--warn);
    font-weight: 700;
  }
</style>
