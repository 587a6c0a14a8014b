<script lang="ts">
  import { clockFace } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { worldOf } from '../adventure.ts';
  import PassTime from './PassTime.svelte';
  import Rest from './Rest.svelte';
  import Timers from './Timers.svelte';

  const SIDES = ['Pass time', 'Rest'] as const;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { day, time } = $derived(clockFace(worldOf(top).clock));

  let side = $state<(typeof SIDES)[number]>(
    top.allHeroes.some(({ health }) => health.share < 1) ? 'Rest' : 'Pass time',
  );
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
