<!-- Above a table whose first column is a die: its buttons, its faults, and what last came up. -->
<script lang="ts">
  import { faultsOf, outlineOfTable, type Range, type RollTable } from '@dodeca/journal';
  import { type FeedEntry, inWords, plainText } from '@dodeca/protocol';
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import type { LinkSite } from '../journal/addresses.ts';
  import { canWrite } from '../journal/readers.ts';
  import Finds from './Finds.svelte';

  interface Props {
    site: LinkSite;
    /** Below 0 in a secret passage. */
    index: number;
    table: RollTable;
    latest: FeedEntry | undefined;
  }

  const { site, index, table, latest }: Props = $props();
  const top = useTabletop();

  const MOST_LISTED = 6;

  function some(words: string[]): string {
    const rest = words.length - MOST_LISTED;
    return inWords(rest > 1 ? [...words.slice(0, MOST_LISTED), `${rest} more`] : words);
  }

  const totals = (ranges: Range[]): string =>
    some(ranges.map(({ low, high }) => (low === high ? String(low) : `${low}–${high}`)));

  const faults = $derived.by(() => {
    if (!site.own) return [];
    const { gaps, overlaps, unreached, unread } = faultsOf(table);
    return [
      gaps[0] && `No row has ${totals(gaps)}.`,
      overlaps[0] && `More than one row has ${totals(overlaps)}, and the first counts.`,
      unreached[0] && `${table.die} never comes to ${some(unreached)}.`,
      unread[0] && `No range can be read in ${some(unread.map((label) => `“${label}”`))}.`,
    ].filter(Boolean);
  });

  const roll = (secretly: boolean): Promise<unknown> =>
    top.send({
      type: 'roll-on-table',
      page: site.page,
      table: index,
      outline: outlineOfTable(table),
      secretly,
    });
</script>

<div class="bar">
  {#if faults.length > 0}<Warning>{faults.join(' ')}</Warning>{/if}
  {#if !site.unsaved && canWrite(top)}
    <div class="buttons">
      {#if index >= 0}
        <button type="button" class="button" onclick={() => roll(false)}>
          <Dices size={16} /> Roll {table.die}
        </button>
      {/if}
      <button type="button" class="button" onclick={() => roll(true)}>
        <EyeOff size={16} /> Roll in secret
      </button>
    </div>
  {/if}
  <div role="status">
    {#if latest?.card}
      {const { speech, cameUp, card } = $derived(latest)}
      <p>
        {speech?.name} rolled {cameUp?.total}{speech?.private ? ' in secret' : ''}:
        <b>{plainText(card?.outcome ?? [])}</b>
        {card?.ruling}
      </p>
    {/if}
  </div>
  {#if latest?.finds && top.gm}<Finds entry={latest.id} finds={latest.finds} />{/if}
</div>

<style>
  .bar > :global(:not(:empty)) {
    margin-bottom: var(--space-2);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  p {
    font-style: normal;
  }
</style>
