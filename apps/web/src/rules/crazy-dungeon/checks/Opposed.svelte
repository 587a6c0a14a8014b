<script lang="ts">
  import { chancesAgainst, poolText, type Check } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { listOf } from '../../../ui/words.ts';
  import CreaturePicker from '../../adventuring/forms/CreaturePicker.svelte';
  import ExtraModifier from '../../adventuring/requests/ExtraModifier.svelte';
  import { asSent, NO_MODIFIER, sidesOf } from '../../adventuring/requests/form.ts';
  import { sendRule } from '../dungeon.ts';
  import { poolOf } from './checking.ts';
  import CheckPicker from './CheckPicker.svelte';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();
  const selection = useSelection();

  let picked = $state(selection.ids[0]);
  let chosen = $state.raw(selection.ids.slice(1));
  const USUAL: Record<'check' | 'against', Check> = {
    check: { skill: 'stealth' },
    against: { skill: 'notice' },
  };
  const draft = useDraft('opposed-roll', () => ({ ...USUAL, extra: NO_MODIFIER }));
  const { check, against, extra } = $derived(draft.value);

  const first = $derived(creatures.find(({ id }) => id === picked) ?? creatures[0]);
  const ours = $derived(first && poolOf(first, check, asSent(extra)));
  const others = $derived(creatures.filter((each) => each !== first));
  const rivals = $derived(others.filter(({ id }) => chosen.includes(id)));

  function prospect(rival: CreatureView): string {
    const theirs = poolOf(rival, against);
    if (!ours || !theirs) return '';
    const { win, tie } = chancesAgainst(ours, theirs);
    return `${poolText(theirs)} · loses ${win}, ties ${tie}`;
  }

  async function roll(): Promise<void> {
    if (!first) return;

    const sides = { creature: first.id, rivals: rivals.map(({ id }) => id) };
    const done = await draft.submit(({ extra, ...checks }) =>
      sendRule(top, { type: 'roll-opposed', ...sides, ...checks, modifier: asSent(extra) }),
    );
    if (done) close();
  }
</script>

<Kept {draft} />
<label>
  <h3>Who tries?</h3>
  <select class="field" bind:value={() => first?.id, (id: string | undefined) => (picked = id)}>
    {#each creatures as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <b>{ours && poolText(ours)}</b>
</label>
<CheckPicker label="Rolling" bind:check={draft.value.check} />
<ExtraModifier bind:modifier={draft.value.extra} />
<hr />
<CheckPicker label="Against" bind:check={draft.value.against} />
<CreaturePicker
  label="Whose?"
  creatures={others}
  groups={sidesOf(top, others)}
  detail={prospect}
  bind:chosen
/>
<footer>
  <button class="button main large" disabled={rivals.length === 0} onclick={roll}>
    <span class="clipped">
      {rivals.length > 0
        ? `Roll ${first?.name} against ${listOf(rivals.map(({ name }) => name))}`
        : 'Choose who opposes'}
    </span>
  </button>
</footer>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    white-space: nowrap;
  }

  h3 {
    font-size: var(--text-lg);
  }

  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
