<script lang="ts">
  import { ABILITY_LIMITS, type AbilityTerms, type Save } from '@dodeca/adventuring/public';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import { saveOn } from './examples.ts';
  import { changed, type Faults } from './faults.ts';

  interface Props {
    terms: AbilityTerms;
    save: Save | undefined;
    canHalve: boolean;
    faults: Faults;
  }

  let { terms, save = $bindable(), canHalve, faults }: Props = $props();

  function roll(score: string | undefined): void {
    save = score === undefined ? undefined : { ...(save ?? saveOn(terms)), score };
  }
</script>

<Fields>
  <Select
    label="Save"
    choices={[[undefined, 'None'], ...Object.entries(terms.scores)]}
    bind:value={() => save?.score, roll}
  />
  {#if save}
    {const given = $derived(save)}
    <Stepper
      label="Against"
      least={0}
      most={ABILITY_LIMITS.tn}
      bind:value={() => given.tn, (tn) => (save = changed(given, { tn }))}
      {...terms.usualTn !== null && { none: String(terms.usualTn), from: terms.usualTn }}
      fault={faults.tn}
    />
    {#if canHalve}
      <Select
        label="Success"
        choices={[
          ['avoids', 'Avoids it'],
          ['halves', 'Halves it'],
        ]}
        bind:value={
          () => (given.halves ? 'halves' : 'avoids'),
          (does) => (save = changed(given, { halves: does === 'halves' || undefined }))
        }
      />
    {/if}
  {/if}
</Fields>
