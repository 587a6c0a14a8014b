<script lang="ts">
  import type { TalentView } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import TalentRow from './TalentRow.svelte';

  const { talents, title = 'Talents' }: { talents: TalentView[]; title?: string } = $props();
  const top = useTabletop();
</script>

{#if talents.length > 0}
  <section>
    <Rule {title} />
    <ul>
      {#each talents as { name, art, note, text } (name)}
        <TalentRow {art} {name}>
          {#snippet aside()}<Explained text={note} />{/snippet}
          <Explained text={top.toScale(text)} />
        </TalentRow>
      {/each}
    </ul>
  </section>
{/if}
