<!-- A roll that is chosen now, and asked for later. -->
<script lang="ts">
  import { sameJson } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';
  import { referenceOf, type NamedCheck } from '../adventure.ts';
  import TnField from './TnField.svelte';

  type Terms = Record<string, unknown>;

  const { terms, set }: { terms: Terms; set: (terms: Terms) => void } = $props();

  const loading = referenceOf(useTabletop()).checks();
  const tn = $derived(typeof terms.tn === 'number' ? terms.tn : null);

  function choose(named: NamedCheck | undefined): void {
    if (named) set({ ...terms, check: named.check, ...(named.hasOwnTn && { tn: undefined }) });
  }
</script>

{#await loading then { CHECKS }}
  {const chosen = $derived(CHECKS.find(({ check }) => sameJson(check, terms.check)))}
  <div>
    <select
      class="field"
      aria-label="Roll"
      required={!terms.check}
      value={chosen?.name ?? ''}
      onchange={({ currentTarget }) =>
        choose(CHECKS.find(({ name }) => name === currentTarget.value))}
    >
      <option value="" disabled>
        {terms.check && !chosen ? 'As it was set' : 'Choose a roll'}
      </option>
      {#each CHECKS as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
    {#if !chosen?.hasOwnTn}
      <TnField
        label="Target number, or none"
        bind:tn={() => tn, (typed) => set({ ...terms, tn: typed ?? undefined })}
      />
    {/if}
  </div>
  <Switch
    label="Keep the TN and the outcome secret"
    on={terms.secret === true}
    flip={() => set({ ...terms, secret: terms.secret !== true })}
  />
{/await}

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }
</style>
