<!-- Those who wait at the door, over the GM's map. -->
<script lang="ts">
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Later from '../ui/Later.svelte';

  const top = useTabletop();
</script>

{#if top.gm && Object.keys(top.gm.knocking).length > 0}
  <div class="floating">
    <Later
      load={() => import('../invitation/Knocks.svelte')}
      props={{ session: top.session }}
      quiet
    />
  </div>
{/if}

<style>
  div {
    flex: none;
    max-width: var(--panel-width);
    padding: 6px;
    pointer-events: auto;
  }
</style>
