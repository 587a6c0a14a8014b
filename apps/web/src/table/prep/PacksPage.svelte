<!-- Prep that goes from one table to another. -->
<script lang="ts">
  import { PrepApi } from '@dodeca/client';
  import type { PrepListing } from '@dodeca/protocol';
  import { onMount } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import { waitFor } from '../../ui/presses.ts';
  import Tabs from '../../ui/Tabs.svelte';
  import Warning from '../../ui/Warning.svelte';
  import MakePack from './MakePack.svelte';
  import TakePack from './TakePack.svelte';

  const { close }: { close: () => void } = $props();

  const api = new PrepApi(useTabletop().session);

  const TABS = ['Take a pack', 'Make a pack'] as const;

  let tab = $state<(typeof TABS)[number]>('Take a pack');
  let listing = $state.raw<PrepListing | null>(null);
  let problem = $state('');

  async function list(): Promise<void> {
    const reply = await waitFor(api.list());
    if (reply.ok) listing = reply.body;
    problem = reply.ok ? '' : reply.reason;
  }

  onMount(list);
</script>

<Page title="Packs">
  <Tabs label="Packs" names={TABS} bind:open={tab} />
  <!-- It stays, so that a look at the other tab loses no upload. -->
  <div hidden={tab !== 'Take a pack'}>
    <TakePack adventures={listing?.adventures ?? []} {close} />
  </div>
  {#if problem}
    <Warning alert>{problem}</Warning>
    <button class="button" onclick={list}>Try again</button>
  {:else if tab === 'Make a pack'}
    {#if listing}<MakePack {listing} />{:else}<p class="quiet" role="status">Looking…</p>{/if}
  {/if}
</Page>
