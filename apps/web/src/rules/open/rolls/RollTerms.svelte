<!-- What is to be rolled when the GM or a trigger asks. -->
<script lang="ts">
  import { type Field, fieldsOf, OPEN_LIMITS, type RollTerms } from '@dodeca/open/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';
  import FormulaInput from '../FormulaInput.svelte';
  import { worldOf } from '../open-table.ts';
  import { distinct } from './formulas.ts';

  interface Props {
    terms: Record<string, unknown>;
    set: (terms: Record<string, unknown>) => void;
    /** Of those who may roll. Left out, they are the heroes'. */
    fields?: Field[];
  }

  const { terms, set, fields: given }: Props = $props();
  const top = useTabletop();
  const id = $props.id();

  const { name = '', formula = '', tn, secret = false } = $derived(terms as Partial<RollTerms>);
  const fields = $derived.by(() => {
    const world = worldOf(top);
    const heroes = world?.layouts[world.uses.heroes];
    return distinct(given ?? (heroes ? fieldsOf(heroes) : []));
  });
  const buttons = $derived(fields.filter((field) => field.kind === 'button'));

  const change = (part: Partial<RollTerms>): void => set({ ...terms, ...part });
</script>

{#if buttons.length > 0}
  <div class="buttons" role="group" aria-label="Rolls on the sheets">
    {#each buttons as each (each.name)}
      <button
        type="button"
        class="choice"
        aria-pressed={name === each.name && formula === each.formula}
        onclick={() => change({ name: each.name, formula: each.formula })}
      >
        {each.name}
      </button>
    {/each}
  </div>
{/if}
<div class="terms">
  <label>
    What for
    <input
      class="field"
      placeholder="Notice"
      required
      autocomplete="off"
      maxlength={OPEN_LIMITS.nameLength}
      bind:value={() => name, (typed) => change({ name: typed })}
    />
  </label>
  <label>
    Total to reach
    <input
      class="field"
      type="number"
      step="any"
      placeholder="None"
      bind:value={
        () => tn, (typed: number | null | undefined) => change({ tn: typed ?? undefined })
      }
    />
  </label>
  <div class="formula">
    <label for={id}>Formula</label>
    <FormulaInput
      {id}
      {fields}
      required
      placeholder="1d20 + 2"
      bind:value={() => formula, (typed) => change({ formula: typed })}
    />
  </div>
</div>
{#if tn !== undefined}
  <Switch
    label="Keep that total and the outcome secret"
    on={secret}
    flip={() => change({ secret: !secret })}
  />
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: var(--space-1);
  }

  .choice {
    min-height: var(--touch);
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
    font-weight: 700;
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
  }

  .terms {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--space-2);
  }

  label,
  .formula {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .formula {
    grid-column: 1 / -1;
  }
</style>
