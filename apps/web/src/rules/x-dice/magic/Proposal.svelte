<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import { FORMS, MOST_CHARGES, tablesOf, type Project } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import { sendRule, worldOf } from '../x-table.ts';

  const { creature, known }: { creature: CreatureId; known: string[] } = $props();
  const top = useTabletop();

  const BLANK: { form: Project['form']; spell?: string; charges: number } = {
    form: 'wand',
    charges: 10,
  };
  const draft = useDraft(
    () => `wand:${creature}`,
    () => BLANK,
  );

  const spells = $derived(
    tablesOf(worldOf(top)).spells.wizard.filter(({ id }) => known.includes(id)),
  );
  const spell = $derived(spells.find(({ id }) => id === draft.value.spell) ?? spells[0]);
</script>

{#if spell}
  <Fields>
    <label>
      Make a
      <select class="field" bind:value={draft.value.form}>
        {#each Object.entries(FORMS) as [id, { name }] (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
    </label>
    <label>
      Spell
      <select class="field" bind:value={() => spell.id, (id: string) => (draft.value.spell = id)}>
        {#each spells as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label>
      Charges <input
        class="field"
        type="number"
        min="1"
        max={MOST_CHARGES}
        bind:value={draft.value.charges}
      />
    </label>
  </Fields>
  <button
    class="button main"
    onclick={() =>
      draft.submit((wanted) =>
        sendRule(top, { type: 'propose-wand', creature, ...wanted, spell: spell.id }),
      )}
  >
    {top.gm ? 'Go on to the price' : 'Ask the GM for a price'}
  </button>
{:else}
  <p class="quiet">It takes a wizard spell to put in it, and none is known yet.</p>
{/if}
