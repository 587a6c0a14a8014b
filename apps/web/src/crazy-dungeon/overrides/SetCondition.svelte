<script lang="ts">
  import { CONDITIONS, EFFECT_NAME_LENGTH, TIME_UNITS } from '@dodeca/crazy-dungeon/public';
  import type { Override } from '../override.ts';
  import RulingForm from './RulingForm.svelte';

  const { override, done }: { override: Override; done: () => void } = $props();

  let condition = $state<keyof typeof CONDITIONS>('poisoned');
  let words = $state('');
  let count = $state(2);
  let unit = $state<keyof typeof TIME_UNITS | null>(null);

  const send = (): Promise<boolean> =>
    override({
      type: 'set-condition',
      condition,
      ...(condition === 'other' && { words }),
      ...(unit && { span: { count, unit } }),
    });
</script>

<RulingForm action="Set the condition" hint={CONDITIONS[condition].text} {send} {done}>
  <label class={{ wide: condition !== 'other' }}>
    Condition
    <select
      class="field"
      bind:value={condition}
      onchange={() => (unit = condition === 'knocked-back' ? 'rounds' : null)}
      {@attach (select: HTMLSelectElement) => select.focus()}
    >
      {#each Object.entries(CONDITIONS) as [id, { name }] (id)}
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
        bind:value={words}
      />
    </label>
  {/if}
  <label class={{ wide: !unit }}>
    Lasts
    <select class="field" bind:value={unit}>
      <option value={null}>until removed</option>
      {#each Object.keys(TIME_UNITS) as id (id)}<option value={id}>some {id}</option>{/each}
    </select>
  </label>
  {#if unit}
    <label>
      How many {unit}
      <input class="field" type="number" min="1" required bind:value={count} />
    </label>
  {/if}
</RulingForm>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
