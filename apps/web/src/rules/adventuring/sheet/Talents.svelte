<script lang="ts">
  import type { TalentView } from '@dodeca/adventuring/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Art from '../../../ui/Art.svelte';
  import Rule from '../../../ui/Rule.svelte';

  const { talents, title = 'Talents' }: { talents: TalentView[]; title?: string } = $props();
</script>

{#if talents.length > 0}
  <section>
    <Rule {title} />
    <ul>
      {#each talents as { name, art, note, text } (name)}
        <li>
          <Art {art} />
          <b>{name}</b>
          <small class="quiet"><Explained text={note} /></small>
          <p class="quiet"><Explained {text} /></p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 var(--space-2);
    margin-top: var(--space-2);
  }

  b {
    font-size: var(--text-base);
  }

  small,
  p {
    font-size: var(--text-sm);
  }

  p {
    grid-column: 2 / -1;
  }
</style>
