<!-- On a sheet: a monster's own abilities, or those of a hero's items. -->
<script lang="ts">
  import type { SheetInView } from '@dodeca/adventuring/public';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Later from '../../../ui/Later.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import TalentRow from '../sheet/TalentRow.svelte';
  import UsesLeft from './UsesLeft.svelte';

  /** `ruled` is the creature's id, for a GM who may change it. */
  const { sheet, ruled }: { sheet: SheetInView; ruled: string | undefined } = $props();
  const top = useTabletop();

  let editing = $state(false);

  const creature = $derived(sheet.kind === 'monster' ? ruled : undefined);
  const loadEditor = (): Promise<typeof import('./Rework.svelte')> => import('./Rework.svelte');
</script>

{#if sheet.abilities ?? creature}
  <section aria-label="Special abilities">
    {#if sheet.abilities}
      <Rule title="Special abilities" />
      <ul>
        {#each sheet.abilities as { key, art, name, summary, text, usesLeft } (key)}
          <TalentRow {art} {name}>
            {#snippet aside()}
              {#if usesLeft !== null}<UsesLeft of={key} {name} left={usesLeft} {creature} />{/if}
            {/snippet}
            <p>{top.toScale(summary)}</p>
            {#if text}<p><i>{text}</i></p>{/if}
          </TalentRow>
        {/each}
      </ul>
    {/if}
    {#if creature}
      <button class="button" onclick={() => (editing = true)}>
        <Pencil size={16} />
        {sheet.abilities ? 'Change abilities' : 'Give it abilities'}
      </button>
    {/if}
  </section>
{/if}

{#if editing && creature}
  <Dialog bind:open={editing} title="Abilities" width={600}>
    <Later load={loadEditor} props={{ creature, close: () => (editing = false) }} />
  </Dialog>
{/if}

<style>
  ul {
    margin-bottom: var(--space-2);
  }
</style>
