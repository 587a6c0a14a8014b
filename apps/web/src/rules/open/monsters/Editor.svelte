<script lang="ts">
  import {
    type FieldChange,
    fieldsOf,
    type Monster,
    monsterSchema,
    pictureOf,
    poolIn,
    withChange,
    type World,
  } from '@dodeca/open/public';
  import Warning from '../../../ui/Warning.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import type { Listed } from '../../adventuring/monsters/listing.ts';
  import MonsterForm from '../../adventuring/monsters/MonsterForm.svelte';
  import FieldList from '../fields/FieldList.svelte';
  import type { Filling } from '../fields/filling.ts';
  import { layoutFor } from './listing.ts';
  import SheetChoice from './SheetChoice.svelte';

  interface Props {
    world: World;
    subject: string;
    from: Listed<Monster> | undefined;
    close: () => void;
  }

  const { world, subject, from, close }: Props = $props();

  function fill(typed: Monster, change: FieldChange): Promise<boolean> {
    typed.values = withChange(typed.values, fieldsOf(layoutFor(typed, world)), change);
    return Promise.resolve(true);
  }

  /** A monster of the bestiary is unhurt, so a number typed into a full pool is its maximum too. */
  function fillingOf(typed: Monster): Filling {
    const isFull = (id: string): boolean => {
      const field = layoutFor(typed, world).fields[id];
      const pool = field?.kind === 'pool' && poolIn(typed.values, field);
      return pool && pool.now === pool.most;
    };
    return {
      owner: `monster-${subject}`,
      change: (change) =>
        fill(
          typed,
          change.type === 'set-pool' && change.now && isFull(change.field)
            ? { ...change, most: change.now }
            : change,
        ),
      step(field, by) {
        const now = Math.max(0, poolIn(typed.values, field).now + by);
        return fill(typed, { type: 'set-pool', field: field.id, now });
      },
    };
  }

  /** Enter ends one field, as on any sheet, and does not save the monster. */
  function keepEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  }
</script>

<MonsterForm
  {subject}
  from={from?.own === false ? { ...from, monster: { name: from.monster.name, values: {} } } : from}
  {close}
  schema={monsterSchema}
  blank={{ name: '', values: {} }}
  {pictureOf}
  kept={world.monsters}
>
  {#snippet fields(typed: Monster, faults: Faults)}
    {const layout = $derived(layoutFor(typed, world))}
    <SheetChoice {world} bind:layout={typed.layout} />
    <div class="paper" onkeydowncapture={keepEnter}>
      <FieldList fields={fieldsOf(layout)} values={typed.values} filling={fillingOf(typed)} />
    </div>
    {#each Object.entries(faults).filter( ([path]) => path.startsWith('values') ) as [path, fault] (path)}
      <div tabindex="-1" data-fault>
        <Warning alert>
          {layout.fields[path.split('.')[1] ?? '']?.name ?? 'A sheet'}
          {fault}.
        </Warning>
      </div>
    {/each}
  {/snippet}
</MonsterForm>

<style>
  .paper {
    padding: var(--space-4);
    border-radius: var(--radius-lg);
  }
</style>
