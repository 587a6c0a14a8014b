<!-- One press puts a condition on all of these creatures. -->
<script lang="ts">
  import { OPEN_LIMITS } from '@dodeca/open/public';
  import { type CreatureView, tallyOf } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft, useDraftOwner } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Page from '../../../ui/Page.svelte';
  import Stepper from '../../adventuring/forms/Stepper.svelte';
  import { recentAt, remember } from '../../adventuring/overrides/conditions.ts';
  import { sendOpen } from '../open-table.ts';
  import { distinct } from '../rolls/formulas.ts';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();
  const owner = useDraftOwner()();

  const COMMON = 'Blinded Burning Charmed Frightened Grappled Poisoned Prone Stunned Unconscious';
  const offered = distinct([...recentAt(owner), ...COMMON.split(' ').map((name) => ({ name }))]);

  const draft = useDraft<{ name: string; rounds?: number }>('condition', () => ({ name: '' }));

  const names = $derived(creatures.map(({ name }) => name));

  async function put(name: string): Promise<boolean> {
    const ids = creatures.map(({ id }) => id);
    const isOn = await sendOpen(top, {
      type: 'add-condition',
      creatures: ids,
      name,
      rounds: draft.value.rounds ?? null,
    });
    if (isOn) remember(owner, { name });
    return isOn;
  }

  async function choose(name: string): Promise<void> {
    if (await draft.submit(() => put(name))) close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void choose(draft.value.name.trim());
  }
</script>

<Page title="Condition">
  <p><b>{names.length > 1 ? tallyOf(names) : names[0]}</b></p>
  <Stepper
    label="Rounds"
    none="Until taken off"
    most={OPEN_LIMITS.rounds}
    bind:value={draft.value.rounds}
  />
  <div role="group" aria-label="Conditions">
    {#each offered as { name } (name)}
      <button class="choice clipped" onclick={() => choose(name)}>{name}</button>
    {/each}
  </div>
  <Kept {draft} />
  <form aria-label="Your own condition" onsubmit={submit}>
    <input
      class="field"
      aria-label="Or one called"
      placeholder="Or one called…"
      required
      autocomplete="off"
      maxlength={OPEN_LIMITS.nameLength}
      bind:value={draft.value.name}
    />
    <button class="button main">Put it on</button>
  </form>
  <p class="quiet">Rounds count down as its own turn ends, and run out with the fight.</p>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(105px, 1fr));
    gap: var(--space-1);
  }

  .choice {
    min-height: var(--touch);
    padding: 0 var(--space-2);
    font-weight: 700;
  }

  form {
    display: flex;
    gap: var(--space-2);
  }
</style>
