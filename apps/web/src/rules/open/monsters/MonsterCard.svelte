<script lang="ts">
  import {
    type Field,
    filledFields,
    type Layout,
    type Monster,
    numberIn,
    pictureOf,
    poolIn,
    rowsIn,
    textIn,
  } from '@dodeca/open/public';
  import { figure } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import MonsterTile from '../../adventuring/monsters/MonsterTile.svelte';

  /** What fits in the GM's list. */
  const BRIEF = { numbers: 6, rows: 4, letters: 40 };
  const WHOLE = { numbers: Infinity, rows: Infinity, letters: 80 };

  interface Props {
    id?: string;
    monster: Monster;
    layout: Layout;
    /** Every field that is filled in is shown, and no other. */
    whole?: boolean;
    children: Snippet;
    more?: Snippet;
  }

  const { id, monster, layout, whole = false, children, more }: Props = $props();

  const { values } = $derived(monster);
  const room = $derived(whole ? WHOLE : BRIEF);
  const fields = $derived(filledFields(layout));
  const rows = $derived(
    fields.flatMap((field) => (field.kind === 'list' ? rowsIn(values, field) : [])),
  );

  const clipped = (text: string): string =>
    text.length > room.letters ? `${text.slice(0, room.letters).trimEnd()}…` : text;

  function shown(field: Field): string {
    if (field.kind === 'list' || (whole && !(field.id in values))) return '';
    if (field.kind === 'text') return field.long && !whole ? '' : clipped(textIn(values, field));
    if (field.kind === 'tick') return numberIn(values, field) ? 'yes' : '';
    if (field.kind !== 'pool') return figure(numberIn(values, field));
    const { now, most } = poolIn(values, field);
    return now === most ? String(most) : `${now}/${most}`;
  }

  const numbers = $derived(
    fields
      .map((field) => ({
        name: field.id,
        short:
          !whole && field.key.length <= 3 && field.name.length > 3
            ? field.key.toUpperCase()
            : field.name,
        value: shown(field),
      }))
      .filter(({ value }) => value)
      .slice(0, room.numbers),
  );
</script>

<MonsterTile {id} {monster} art={pictureOf(monster)} {numbers} {children} {more}>
  {#snippet kind()}<span class="quiet">{layout.name}</span>{/snippet}
  {#snippet deeds()}
    {#if rows.length > 0}
      <p>
        {#each rows.slice(0, room.rows) as { text, roll }, index (index)}
          <span>{clipped(text)} <b>{roll}</b></span>
        {/each}
        {#if rows.length > room.rows}<span class="quiet">
            and {rows.length - room.rows} more
          </span>{/if}
      </p>
    {/if}
  {/snippet}
</MonsterTile>
