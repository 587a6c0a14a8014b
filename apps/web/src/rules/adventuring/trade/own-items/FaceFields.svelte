<!-- What an unidentified item passes for. -->
<script lang="ts">
  import type { ItemFace, MadeItem } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import ArtField from '../../../../ui/ArtField.svelte';
  import { changed, type Changes, type Faults } from '../../abilities/faults.ts';
  import { referenceOf } from '../../adventure.ts';
  import Field from '../../forms/Field.svelte';
  import Fields from '../../forms/Fields.svelte';
  import { ITEM_PICTURES } from './item-art.ts';

  let {
    face = $bindable(),
    item,
    faults,
  }: { face: ItemFace; item: MadeItem; faults: Faults } = $props();
  const { armsTerms: arms } = referenceOf(useTabletop());

  function set(changes: Changes<ItemFace>): void {
    face = changed(face, changes);
  }
</script>

<div role="group" aria-label="Its plain face">
  <p class="quiet">Players are sent only this until you identify it. It works all the same.</p>
  <Fields>
    <Field
      label="Plain name"
      fault={faults.name}
      bind:value={() => face.name, (name) => set({ name })}
    />
    <Field
      type="number"
      label="Plain price"
      fault={faults.price}
      bind:value={() => face.price, (price) => set({ price })}
    />
    {#if item.weapon}
      <Field
        label="Plain damage"
        placeholder={arms.usualDamage ?? 'Say, 1d8'}
        fault={faults.damage}
        bind:value={() => face.damage ?? '', (damage) => set({ damage: damage || undefined })}
      />
    {:else if item.armor}
      <Field
        type="number"
        label="{arms.protection.name}, as it seems"
        fault={faults.protection}
        bind:value={() => face.protection, (protection) => set({ protection })}
      />
    {/if}
  </Fields>
  <ArtField
    label="Plain picture"
    arts={ITEM_PICTURES}
    bind:picture={() => face.art, (art) => set({ art })}
  />
  <Fields>
    <Field
      label="Plain words"
      fault={faults.words}
      bind:value={() => face.words, (words) => set({ words })}
    />
  </Fields>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
