<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import { timeOf } from '../../../ui/words.ts';
  import { usePageContext } from '../fetching.svelte.ts';
  import PageText from '../reading/PageText.svelte';

  const { close, ...given }: { id: string; close: () => void } = $props();
  const top = useTabletop();

  const id = untrack(() => given.id);
  const context = usePageContext(id);

  let chosen = $state<string>();

  const [, ...earlier] = $derived(context()?.versions ?? []);
  const revision = $derived(chosen ?? earlier[0]?.revision);

  async function restore(version: string): Promise<void> {
    if ((await top.send({ type: 'restore-version', page: id, revision: version })).ok) close();
  }
</script>

{#if !context()}<p class="quiet" role="status">Loading…</p>
{:else if revision === undefined}
  <p class="quiet">There are none yet. The last {LIMITS.pageVersions} are kept as you save.</p>
{:else}
  <div>
    <select
      class="field"
      aria-label="Version"
      bind:value={() => revision, (to: string) => (chosen = to)}
    >
      {#each earlier as { revision: value, savedAt, savedBy }, place (place)}
        <option {value}>
          {timeOf(savedAt)}, {top.table.seats[savedBy]?.name ?? 'someone who has left'}
        </option>
      {/each}
    </select>
    <button class="button main" onclick={() => restore(revision)}>Bring this version back</button>
  </div>
  <p class="quiet">What the page says now is kept as a version too.</p>
  {#await top.session.api.text(top.session.pass, `handouts/${id}/versions/${revision}`)}
    <p class="quiet" role="status">Loading…</p>
  {:then reply}
    {#if reply.ok}<PageText {id} instead={reply.body} />{:else}<Warning>
        {reply.reason}
      </Warning>{/if}
  {/await}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  select {
    flex: 1 1 14em;
  }
</style>
