<!-- A sheet as it goes on paper: one page, with nothing to tap and room for a pencil. -->
<script lang="ts">
  import { isListed, packNote, type SheetInView } from '@dodeca/adventuring/public';
  import type { CreatureView } from '@dodeca/protocol';
  import { type Snippet, untrack } from 'svelte';
  import { useText } from '../../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import { kitOf } from '../adventure.ts';
  import Effects from './Effects.svelte';

  interface Props {
    creature: CreatureView;
    sheet: SheetInView;
    /** Down the right of a hero's page, above the pack. */
    skills: { note: string; rows: { name: string; roll: string; trained: boolean }[] };
    children: Snippet;
  }

  const { creature, sheet, skills, children }: Props = $props();
  const top = useTabletop();

  const casts = $derived(sheet.kind === 'hero' ? sheet.casts : null);
  const id = untrack(() => creature.id);
  const notes = useText(top.session, `creatures/${id}/note`, () => top.seat?.notes[id]);
</script>

{#snippet meter(name: string, now: number, most: number)}
  <p class="meter"><span class="display">{now} / {most}</span> {name}</p>
{/snippet}

<header>
  <Art art={creature.art} size={72} />
  <div>
    <h2>{creature.name}</h2>
    <p>{sheet.title}</p>
  </div>
  {@render meter('Hit points', sheet.hp, sheet.maxHp)}
  {#if casts}{@render meter(casts.name, casts.left, casts.most)}{/if}
</header>
<div class="columns">
  <div><Effects effects={creature.effects} />{@render children()}</div>
  {#if sheet.kind === 'hero'}
    <div>
      <section>
        <Rule title="Skills" note={skills.note} />
        {#each skills.rows as { name, roll, trained } (name)}
          <p class={['line', { trained }]}>{name} <span>{roll}</span></p>
        {/each}
      </section>
      <section>
        <Rule title="Pack" note={packNote(sheet.pack)} />
        {#each sheet.pack.items as { id, label, lot, state } (id)}
          <p class="line">
            {label}
            <span>{state ?? (isListed(lot.item) ? '' : kitOf(top).describe(lot.item).detail)}</span>
          </p>
        {/each}
      </section>
    </div>
  {/if}
</div>
<Rule title="Notes" />
<p class="notes">{notes.text}</p>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: 2px solid;
  }

  header div {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-3xl);
  }

  .meter {
    display: grid;
    padding: var(--space-2) var(--space-5);
    border: 1px solid;
    border-radius: var(--radius-md);
    text-align: center;
  }

  .display {
    font-size: var(--text-xl);
  }

  .columns {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: var(--space-8);
    margin: var(--space-4) 0;
  }

  .columns > div {
    display: grid;
    align-content: start;
    gap: var(--space-4);
  }

  .line {
    display: flex;
    justify-content: space-between;
    padding: 3px 0;
    border-bottom: 1px dotted var(--paper-line);
  }

  .trained {
    font-weight: 700;
  }

  .notes {
    margin-top: var(--space-2);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
