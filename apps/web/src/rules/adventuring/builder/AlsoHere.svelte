<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../../ui/Avatar.svelte';

  const top = useTabletop();

  // While the party is split, whoever seems to have no hero may have one elsewhere.
  const choosing = $derived(
    top.table.group
      ? []
      : Object.entries(top.table.seats).filter(
          ([id, { role }]) =>
            role === 'player' &&
            id !== top.seat?.id &&
            top.allHeroes.every(({ owner }) => owner !== id),
        ),
  );
</script>

<section aria-label="Also at the table">
  <p class="quiet">Also at {top.table.name}</p>
  <ul>
    {#each top.allHeroes as hero (hero.id)}
      <li>
        <Avatar who={hero} size={28} />
        <span>
          <b class="clipped">{hero.name}</b> <small class="quiet">{hero.sheet?.title}</small>
        </span>
      </li>
    {/each}
    {#each choosing as [id, { name }] (id)}
      <li>
        <Avatar who={{ art: 'cowled', color: 6 }} size={28} hidden />
        <span><b class="clipped">{name}</b> <small class="quiet">is choosing a hero</small></span>
      </li>
    {/each}
    {#if top.allHeroes.length + choosing.length === 0}<li>Yours will be the first hero.</li>{/if}
  </ul>
</section>

<style>
  section,
  ul {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  span {
    display: grid;
  }
</style>
