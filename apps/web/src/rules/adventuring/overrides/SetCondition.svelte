<script lang="ts">
  import { EFFECT_NAME_LENGTH, POISONED, TIME_UNITS } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { adventureOf } from '../adventure.ts';
  import type { Override } from './override.ts';
  import RulingForm from './RulingForm.svelte';

  const { override, done }: { override: Override; done: () => void } = $props();

  const { conditions } = adventureOf(useTabletop()).rulings;
  const BLANK = {
    condition: POISONED,
    words: '',
    count: 2,
    unit: null as (typeof TIME_UNITS)[number] | null,
  };
  const draft = useDraft(
    () => `condition:${override.creature}`,
    () => BLANK,
  );
  const { condition, words, count, unit } = $derived(draft.value);

  const send = (): Promise<boolean> =>
    override({
      type: 'set-condition',
      condition,
      ...(condition === 'other' && { words }),
      ...(unit && { span: { count, unit } }),
    });
</script>

<RulingForm
  action="Set the condition"
  hint={conditions[condition]?.text ?? ''}
  {draft}
  {send}
  {done}
>
  <label class={{ wide: condition !== 'other' }}>
    Condition
    <select
      class="field"
      bind:value={draft.value.condition}
      onchange={() => (draft.value.unit = conditions[condition]?.brief ? 'rounds' : null)}
      {@attach (select: HTMLSelectElement) => select.focus()}
    >
      {#each Object.entries(conditions) as [id, { name }] (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
  {#if condition === 'other'}
    <label>
      Called
      <input
        class="field"
        placeholder="Frightened"
        required
        maxlength={EFFECT_NAME_LENGTH}
        bind:value={draft.value.words}
      />
    </label>
  {/if}
  <label class={{ wide: !unit }}>
    Lasts
    <select class="field" bind:value={draft.value.unit}>
      <option value={null}>until removed</option>
      {#each TIME_UNITS as id (id)}<option value={id}>some {id}</option>{/each}
    </select>
  </label>
  {#if unit}
    <label>
      How many {unit}
      <input class="field" type="number" min="1" required bind:value={draft.value.count} />
    </label>
  {/if}
</RulingForm>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
