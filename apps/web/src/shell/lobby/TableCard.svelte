<script lang="ts">
  import type { Reply } from '@dodeca/client';
  import { isOfParty, linkPaths, type TableSummary } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Avatar from '../../ui/Avatar.svelte';
  import { underBase } from '../../ui/base.ts';
  import Later from '../../ui/Later.svelte';
  import { turnedDown } from '../connection/api.ts';
  import type { Remembered } from '../joining/memory.ts';
  import { useShowcase } from '../showcase.ts';
  import { ago, roleWords, roundWords } from './card-words.ts';

  const { Thumbnail } = useShowcase();
  interface Props {
    table: Remembered;
    reply: Reply<TableSummary> | undefined;
    /** Whether its invitation is the one on show. */
    selected: boolean;
    invite: () => void;
    forget: () => void;
    /** Opens the ways to rename, copy, export and delete it. */
    keep: () => void;
  }

  const { table, reply, selected, invite, forget, keep }: Props = $props();

  const MOST_FACES = 4;

  const summary = $derived(reply?.ok ? reply.body : null);
  const view = $derived(summary?.view ?? null);
  const name = $derived(summary?.name ?? table.name);
  const shut = $derived(reply?.ok === false && turnedDown(reply));
  const party = $derived(Object.values(view?.creatures ?? {}).filter(isOfParty));
  const faces = $derived(party.slice(0, party.length > MOST_FACES ? MOST_FACES - 1 : MOST_FACES));

  const path = $derived(
    table.place === 'watch'
      ? linkPaths.spectator(table.pass.table, table.pass.key)
      : linkPaths.table(table.pass.table),
  );

  const chip = $derived.by(() => {
    if (!summary) return shut ? 'No longer opens' : '';
    if (view?.fight) return roundWords(view.fight);
    if (summary.role === 'knocking') return 'Knocking';
    const at = summary.playedAt ?? table.visitedAt;
    const verb = summary.role === 'spectator' ? 'Watched' : 'Played';
    return at ? `${verb} ${ago(at, Date.now())}` : '';
  });

  const line = $derived.by(() => {
    if (!reply?.ok) return reply?.reason ?? '';
    return [view?.rules.name, roleWords(reply.body)].filter(Boolean).join(' · ');
  });
</script>

<article class={{ selected }} aria-label={name}>
  <Later load={Thumbnail} props={{ view }} quiet />
  {#if chip}<b class={{ round: view?.fight }}>{chip}</b>{/if}
  <div class="words">
    <h3>{name}</h3>
    <p class="quiet">{line}</p>
  </div>
  <footer>
    <div class="faces">
      {#each faces as hero (hero.id)}
        <span role="img" aria-label={hero.name} title={hero.name}>
          <Avatar who={hero} size={32} />
        </span>
      {/each}
      {#if party.length > faces.length}<small class="quiet">
          +{party.length - faces.length}
        </small>{/if}
    </div>
    {#if shut}
      <button class="button outline" onclick={forget}>Forget this table</button>
    {:else}
      {#if summary?.role === 'gm'}
        <button
          class="button bare square"
          aria-label="Rename, copy, export or delete"
          title="Rename, copy, export or delete"
          onclick={keep}
        >
          <Ellipsis size={18} />
        </button>
      {/if}
      {#if summary?.role === 'gm' && !selected}
        <button
          class="button bare square"
          aria-label="Invite friends"
          title="Invite friends"
          onclick={invite}
        >
          <UserPlus size={18} />
        </button>
      {/if}
      <a class="button" href={underBase(path)}>
        {table.place === 'watch' ? 'Watch' : 'Resume'}
      </a>
    {/if}
  </footer>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-xl);
    background: var(--panel);
  }

  .selected {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }

  b {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    padding: 5px 10px;
    border-radius: var(--radius-sm);
    background: var(--night);
    font-size: var(--text-sm);
  }

  .round {
    background: var(--round);
  }

  .words {
    flex: 1;
    padding: var(--space-4) 18px var(--space-3);
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: 5px;
    font-size: var(--text-xl);
  }

  footer {
    display: flex;
    gap: var(--space-1);
    padding: 0 18px 18px;
  }

  .faces {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 2px;
    min-width: 0;
  }

  span {
    display: flex;
    min-width: 0;
  }

  small {
    margin-left: var(--space-1);
    font-size: var(--text-md);
  }

  .selected a {
    background: var(--paper);
    color: var(--ink);
  }
</style>
