<!-- Changes the abilities of one placed monster. -->
<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import DraftForm from '../../../ui/DraftForm.svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { referenceOf, sendRule, sheetOf } from '../adventure.ts';
  import AbilityList from './AbilityList.svelte';
  import { focusFault, schemasOf } from './faults.ts';

  const { creature, close }: { creature: string; close: () => void } = $props();
  const top = useTabletop();
  const terms = referenceOf(top).abilityTerms;

  const monster = $derived(top.table.creatures[creature]);
  const sheet = $derived(monster && sheetOf(monster));
  const draft = useDraft(
    () => `abilities:${creature}`,
    () => (sheet?.kind === 'monster' && sheet.written) || [],
  );

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const { data: abilities } = schemasOf(terms).abilities.safeParse(draft.value);
    if (!abilities) return focusFault(event.currentTarget);
    if (await draft.submit(() => sendRule(top, { type: 'set-abilities', creature, abilities })))
      close();
  }
</script>

<DraftForm
  title="{monster?.name}’s abilities"
  about="Only this creature changes. The bestiary stays as it is."
  {draft}
  novalidate
  onsubmit={save}
>
  <AbilityList {terms} bind:abilities={draft.value} />
  <button class="button main">Save abilities</button>
</DraftForm>

<style>
  .main {
    justify-self: end;
  }
</style>
