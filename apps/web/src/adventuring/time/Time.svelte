<script lang="ts">
  import { clockFace } from '@dodeca/adventuring/public';
  import Page from '../../adventuring/forms/Page.svelte';
  import Tabs from '../../adventuring/forms/Tabs.svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import PassTime from './PassTime.svelte';
  import Rest from './Rest.svelte';
  import Timers from './Timers.svelte';

  const SIDES = ['Pass time', 'Rest'] as const;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { day, time } = $derived(clockFace(worldOf(top).clock));

  let side = $state<(typeof SIDES)[number]>('Pass time');
</script>

<Page title="{day}, {time}">
  {#if top.gm}
    <Tabs label="Time" names={SIDES} bind:open={side} />
    {#if side === 'Rest'}<Rest done={close} />{:else}<PassTime />{/if}
  {:else}
    <Timers span={0} />
    <p class="quiet">The GM moves the clock on, and calls a rest.</p>
  {/if}
</Page>
