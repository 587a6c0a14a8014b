<script lang="ts">
  import { EFFECT_NAME_LENGTH, MODIFIER_SPANS } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { referenceOf } from '../adventure.ts';
  import type { Override } from './override.ts';
  import RulingForm from './RulingForm.svelte';

  const { override, done }: { override: Override; done: () => void } = $props();
  const top = useTabletop();

  const BLANK = { name: '', amount: 2, on: 'rolls', lasts: 'roll' as keyof typeof MODIFIER_SPANS };
  const draft = useDraft(
    () => `modifier:${override.creature}`,
    () => BLANK,
  );

  const send = (modifier: typeof BLANK): Promise<boolean> =>
    override({ type: 'add-modifier', ...modifier });
</script>

<RulingForm
  action="Add the modifier"
  hint="It shows by name on the card of each roll that it changes."
  {draft}
  {send}
  {done}
>
  <label>
    Reason
    <input
      class="field"
      placeholder="High ground"
      required
      maxlength={EFFECT_NAME_LENGTH}
      bind:value={draft.value.name}
      {@attach (input: HTMLInputElement) => input.focus()}
    />
  </label>
  <label>
    Plus or minus <input class="field" type="number" required bind:value={draft.value.amount} />
  </label>
  <label>
    Applies to
    <select class="field" bind:value={draft.value.on}>
      {#each Object.entries(referenceOf(top).rulings.targets) as [id, words] (id)}
        <option value={id}>{words}</option>
      {/each}
    </select>
  </label>
  <label>
    Lasts
    <select class="field" bind:value={draft.value.lasts}>
      {#each Object.entries(MODIFIER_SPANS) as [id, words] (id)}
        <option value={id} disabled={id === 'round' && !top.fight}>{words}</option>
      {/each}
    </select>
  </label>
</RulingForm>
