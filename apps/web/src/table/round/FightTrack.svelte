<!-- The bar at the top in a fight: its phases, or its list of turns. -->
<script lang="ts">
  import type { FightView, PhaseId } from '@dodeca/protocol';
  import Later from '../../ui/Later.svelte';
  import PhoneTrack from './PhoneTrack.svelte';
  import Track from './Track.svelte';

  interface Props {
    fight: FightView;
    phone?: boolean;
    /** The phase of the action that the player is choosing. */
    chosen?: PhaseId | null;
  }

  const { fight, phone = false, chosen = null }: Props = $props();
</script>

{#if fight.list}
  <Later load={() => import('../turns/TurnTrack.svelte')} props={{ fight, phone }} quiet />
{:else if phone}
  <PhoneTrack {fight} {chosen} />
{:else}
  <Track {fight} />
{/if}
