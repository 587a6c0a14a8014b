<!-- The boxes of a field's form: those that every kind has, and then its own. -->
<script lang="ts">
  import { fieldsOf, SIGHTS } from '@dodeca/open/public';
  import Switch from '../../../ui/Switch.svelte';
  import type { Faults } from '../../adventuring/abilities/faults.ts';
  import Fault from '../../adventuring/forms/Fault.svelte';
  import Field from '../../adventuring/forms/Field.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import Select from '../../adventuring/forms/Select.svelte';
  import FormulaInput from '../FormulaInput.svelte';
  import { KINDS, SIGHT_NAMES } from './kinds.ts';
  import { type Attempt, hasFormula, type TypedField } from './typed-field.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  interface Props {
    typed: TypedField;
    attempt: Attempt;
    /** The field that is being changed. A new one has no box for its key. */
    own?: { id: string; key: string };
    /** An empty box is a fault only once the GM has tried to save. */
    tried: boolean;
    /** The id of what says why the sheet cannot have it. */
    problemId: string;
  }

  let { typed = $bindable(), attempt, own, tried, problemId }: Props = $props();

  const id = $props.id();
  const bench = useWorkbench();
  const kinds = Object.entries(KINDS).map(([kind, { name }]) => [kind, name] as const);

  const others = $derived(fieldsOf(bench.layout).filter((field) => field.id !== own?.id));
  const faults: Faults = $derived({
    ...attempt.faults,
    ...(!tried && !typed.name && { name: undefined }),
    ...(!tried && !typed.formula && { formula: undefined }),
  });
  const example = $derived.by(() => {
    const key = others.find(({ kind }) => kind === 'number')?.key;
    return `${typed.kind === 'button' ? '1d20' : '10'} + ${key ? `@${key}` : '2'}`;
  });
</script>

<Fields>
  <div class="kind"><Select label="Kind" choices={kinds} bind:value={typed.kind} /></div>
  <div class="name" data-name>
    <Field
      label={own ? 'Name' : 'New field'}
      placeholder="Such as {KINDS[typed.kind].example}"
      bind:value={typed.name}
      fault={faults.name}
    />
  </div>
  {#if own && typed.kind !== 'heading'}
    <Field
      label="In formulas"
      bind:value={() => typed.key ?? `@${attempt.key ?? own.key}`, (key) => (typed.key = key)}
      fault={faults.key}
    />
  {/if}
  {#if typed.kind === 'number' || typed.kind === 'pool'}
    <div class="start">
      <Field
        label="Starts at"
        placeholder={typed.kind === 'pool' ? '10' : '0'}
        bind:value={typed.start}
        fault={faults.start}
      />
    </div>
  {/if}
  {#if typed.kind === 'pool'}
    <Select
      label="Players see"
      choices={SIGHTS.map((sight) => [sight, SIGHT_NAMES[sight]] as const)}
      bind:value={() => typed.players ?? bench.sight, (sight) => (typed.players = sight)}
    />
    <div class="switch">
      <Switch label="Bar on tokens" on={typed.bar} flip={() => (typed.bar = !typed.bar)} />
    </div>
  {:else if typed.kind === 'text'}
    <div class="switch">
      <Switch label="Several lines" on={typed.long} flip={() => (typed.long = !typed.long)} />
    </div>
  {:else if hasFormula(typed)}
    <div class="formula">
      <label for={id}>Formula</label>
      <FormulaInput
        {id}
        name="formula"
        fields={others}
        placeholder="Such as {example}"
        aria-invalid={faults.formula !== undefined || attempt.problem !== null}
        aria-describedby="{id}-fault {problemId}"
        bind:value={typed.formula}
      />
      <Fault id="{id}-fault" label="Formula" fault={faults.formula} />
    </div>
  {/if}
</Fields>

<style>
  div.kind {
    flex-basis: 112px;
  }

  div.name {
    flex-grow: 3;
  }

  div.start {
    flex: 0 1 68px;
  }

  div.switch {
    flex: 0 0 auto;
    align-self: end;
  }

  div.formula {
    flex: 4 1 240px;
  }
</style>
