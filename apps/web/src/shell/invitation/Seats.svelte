<!-- The players' faces, and the seats that are left of the usual six. -->
<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import type { Session } from '../connection/session.svelte.ts';
  import { companyOf, watchingWords } from './company.ts';
  import Face from './Face.svelte';

  const { session }: { session: Session } = $props();

  const USUAL_SEATS = 6;

  const players = $derived(companyOf(session.seen).filter(({ role }) => role === 'player'));
  const free = $derived(Math.max(0, USUAL_SEATS - players.length));
</script>

<Rule title="At the table" note={watchingWords(session.seen.presence.spectators)} />
<ul aria-label="Players">
  {#each players as person (person.seat)}
    <li title={person.name}>
      <Face {person} />
      <b class="clipped">{person.name}</b>
      <span class={person.here ? 'here' : 'quiet'}>{person.here ? 'here' : 'away'}</span>
    </li>
  {/each}
  {#each { length: free }, index (index)}
    <li class="quiet" aria-hidden="true"><i></i>Free</li>
  {/each}
</ul>
{#if free === 0}<p class="quiet">Two to six players is usual, but more may join.</p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-2) 2px;
  }

  li,
  p {
    font-size: var(--text-xs);
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  b {
    max-width: 100%;
  }

  .here {
    color: var(--ink-good);
  }

  i {
    width: 40px;
    height: 40px;
    border: 1.5px dashed;
    border-radius: 50%;
  }
</style>
