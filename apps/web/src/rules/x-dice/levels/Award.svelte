<script lang="ts">
  import { withOne } from '@dodeca/adventuring/public';
  import { shareOf } from '@dodeca/adventuring/public';
  import { compareNames } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import { Company } from '../../adventuring/gear/company.svelte.ts';
  import HeroChips from '../../adventuring/gear/HeroChips.svelte';
  import { sendRule, worldOf } from '../x-table.ts';

  const { done }: { done: () => void } = $props();
  const top = useTabletop();
  const company = new Company(top);

  const draft = useDraft('xp', () => ({ leftOut: [] as string[], extra: null as number | null }));
  const { leftOut, extra } = $derived(draft.value);

  const spoils = $derived(
    Object.entries(worldOf(top).spoils ?? {}).sort(([, a], [, b]) => compareNames(a.what, b.what)),
  );
  const counting = $derived(spoils.filter(([id]) => !leftOut.includes(id)));
  const total = $derived(counting.reduce((sum, [, { xp }]) => sum + xp, extra ?? 0));
  const each = $derived(shareOf(total, company.chosen.length));

  async function award(): Promise<void> {
    const command = {
      creatures: company.ids,
      spoils: counting.map(([id]) => id),
      extra: extra ?? 0,
    };
    if (await draft.submit(() => sendRule(top, { type: 'award-xp', ...command }))) done();
  }

  async function forget(): Promise<void> {
    const unticked = spoils.flatMap(([id]) => (leftOut.includes(id) ? id : []));
    if (await sendRule(top, { type: 'forget-spoils', spoils: unticked })) draft.value.leftOut = [];
  }
</script>

<Kept {draft} />
<ul aria-label="Earned so far">
  {#each spoils as [id, { what, xp }] (id)}
    {const on = $derived(!leftOut.includes(id))}
    <li>
      <button
        role="checkbox"
        aria-checked={on}
        onclick={() => (draft.value.leftOut = withOne(leftOut, id, on ? 1 : -1))}
      >
        <Tick {on} /> <span class="clipped">{what}</span> <b>{xp} XP</b>
      </button>
    </li>
  {:else}
    <li class="quiet">Slain monsters and looted gold are listed here, with their XP.</li>
  {/each}
</ul>
{#if counting.length < spoils.length}
  <button class="button outline" onclick={forget}>Strike off the unticked</button>
{/if}
<Fields>
  <label>
    More XP, for anything else <input
      class="field"
      type="number"
      min="0"
      bind:value={draft.value.extra}
    />
  </label>
</Fields>
<HeroChips label="Shared by" heroes={company.heroes} chosen={company.chosen} tap={company.tap} />
<button class="button main large" disabled={each <= 0} onclick={award}>
  {each > 0 ? `Give ${total} XP: ${each} each` : 'No XP to give yet'}
</button>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 0 var(--space-6);
  }

  .quiet {
    grid-column: 1 / -1;
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
  }

  b {
    flex: none;
    margin-left: auto;
  }
</style>
