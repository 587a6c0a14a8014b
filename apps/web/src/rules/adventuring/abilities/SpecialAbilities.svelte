<!-- On a sheet: a monster's own abilities, or those of a hero's items. -->
<script lang="ts">
  import type { SheetInView } from '@dodeca/adventuring/public';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Art from '../../../ui/Art.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Later from '../../../ui/Later.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import UsesLeft from './UsesLeft.svelte';

  /** `ruled` is the creature's id, for a GM who may change it. */
  const { sheet, ruled }: { sheet: SheetInView; ruled: string | undefined } = $props();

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
          <li>
            <Art {art} />
            <b>{name}</b>
            {#if usesLeft !== null}
              <small class="quiet"><UsesLeft of={key} {name} left={usesLeft} {creature} /></small>
            {/if}
            <p class="quiet">{summary}</p>
            {#if text}<p class="quiet"><i>{text}</i></p>{/if}
          </li>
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
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-2);
    margin: var(--space-2) 0;
    overflow-wrap: anywhere;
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
