<!-- Changes the abilities of one placed monster. -->
<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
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

<form novalidate onsubmit={save}>
  <h2>{monster?.name}’s abilities</h2>
  <p class="quiet">Only this creature changes. The bestiary stays as it is.</p>
  <Kept {draft} />
  <AbilityList {terms} bind:abilities={draft.value} />
  <button class="button main">Save abilities</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-8);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  .main {
    justify-self: end;
  }
</style>
