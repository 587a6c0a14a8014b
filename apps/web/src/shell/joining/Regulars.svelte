<!-- The table's people, for one of them who has come in a new browser. -->
<script lang="ts">
  import type { Regular } from '@dodeca/protocol';
  import Rule from '../../ui/Rule.svelte';

  const { people, choose }: { people: Regular[]; choose: (person: Regular) => unknown } = $props();
</script>

<div>
  <Rule title="Played here before?" />
  <ul aria-label="People at the table">
    {#each people as person (person.seat)}
      <li>
        <b>{person.name}</b>
        <button class="button" aria-label="That’s me, {person.name}" onclick={() => choose(person)}>
          That’s me
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  div,
  ul {
    display: grid;
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    text-align: left;
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
