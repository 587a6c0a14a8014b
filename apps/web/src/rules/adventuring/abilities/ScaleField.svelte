<!-- How a spell's amount grows with its caster. For anything else it shows nothing. -->
<script lang="ts">
  import { type AbilityTerms, capitalised } from '@dodeca/adventuring/public';
  import Select from '../forms/Select.svelte';

  let { terms, scale = $bindable() }: { terms: AbilityTerms; scale: string | undefined } = $props();
</script>

{#if terms.scales}
  <Select
    label="By the caster"
    choices={[
      [undefined, 'The same for all'],
      ...Object.entries(terms.scales).map(([id, words]) => [id, capitalised(words)] as const),
    ]}
    bind:value={scale}
  />
{/if}
