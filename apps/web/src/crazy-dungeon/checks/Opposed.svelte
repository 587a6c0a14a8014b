<script lang="ts">
  import { chancesAgainst, poolText, type Check } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import CreaturePicker from '../../adventuring/forms/CreaturePicker.svelte';
  import ExtraModifier from '../../adventuring/requests/ExtraModifier.svelte';
  import { sidesOf, asSent } from '../../adventuring/requests/form.ts';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { listOf } from '../../ui/words.ts';
  import { sendRule } from '../dungeon.ts';
  import { poolOf } from './checking.ts';
  import CheckPicker from './CheckPicker.svelte';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();

  let picked = $state(top.selection[0]);
  let chosen = $state.raw(top.selection.slice(1));
  let check = $state.raw<Check>({ skill: 'stealth' });
  let against = $state.raw<Check>({ skill: 'notice' });
  let extra = $state({ name: '', amount: 0 });
  let sending = $state(false);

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
    sending = true;
    const sides = { creature: first.id, rivals: rivals.map(({ id }) => id) };
    const terms = { check, against, modifier: asSent(extra) };
    if (await sendRule(top, { type: 'roll-opposed', ...sides, ...terms })) close();
    sending = false;
  }
</script>

<label>
  <h3>Who tries?</h3>
  <select class="field" bind:value={() => first?.id, (id: string | undefined) => (picked = id)}>
    {#each creatures as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <b>{ours && poolText(ours)}</b>
</label>
<CheckPicker label="Rolling" bind:check />
<ExtraModifier bind:modifier={extra} />
<hr />
<CheckPicker label="Against" bind:check={against} />
<CreaturePicker
  label="Whose?"
  creatures={others}
  groups={sidesOf(others)}
  detail={prospect}
  bind:chosen
/>
<footer>
  <button class="button main large" disabled={sending || rivals.length === 0} onclick={roll}>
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
