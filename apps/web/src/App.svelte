<script lang="ts">
  import Hall from './map/showcase/Hall.svelte';
  import { loadRuleSet } from './rules/rule-sets.ts';
  import Doorstep from './shell/joining/Doorstep.svelte';
  import HostLink from './shell/joining/HostLink.svelte';
  import Join from './shell/joining/Join.svelte';
  import Return from './shell/joining/Return.svelte';
  import { followLink, reroute, router } from './shell/routes/router.svelte.ts';
  import { provideShowcase } from './shell/showcase.ts';
  import Visit from './table/Visit.svelte';
  import { provideDraftOwner } from './ui/drafts.svelte.ts';
  import Later from './ui/Later.svelte';
  import Notices from './ui/Notices.svelte';

  const route = $derived(router.route);

  provideDraftOwner(() => ('table' in route ? route.table : ''));
  provideShowcase({
    Hall,
    PosedFight: () => import('./map/showcase/PosedFight.svelte'),
    Thumbnail: () => import('./map/showcase/Thumbnail.svelte'),
    RuleBooks: () => import('./rules/RuleBooks.svelte'),
  });
</script>

<svelte:window onpopstate={reroute} onclick={followLink} />

{#key route}
  {#if route.to === 'lobby'}
    <Later load={() => import('./shell/lobby/Lobby.svelte')} />
  {:else if route.to === 'host'}
    <HostLink hostKey={route.key} />
  {:else if route.to === 'table'}
    <Return table={route.table}>
      {#snippet visit(pass, watching)}<Visit {pass} {watching} {loadRuleSet} />{/snippet}
    </Return>
  {:else if route.to === 'join'}
    <Join table={route.table} code={route.code} />
  {:else if route.to === 'seat'}
    <Later
      load={() => import('./shell/joining/Claim.svelte')}
      props={{ table: route.table, code: route.code }}
    />
  {:else if route.to === 'watch' || route.to === 'stream'}
    <Visit
      pass={{ table: route.table, key: route.code }}
      {loadRuleSet}
      watching
      stream={route.to === 'stream'}
    />
  {:else if route.to === 'overlay'}
    {#await import('./table/spectators/overlay/Overlay.svelte') then { default: Overlay }}
      <Overlay pass={{ table: route.table, key: route.code }} />
    {/await}
  {:else if route.to === 'cut-short'}
    <Doorstep title="This link is cut short">
      <p>The part after the # is missing or damaged. Copy the whole link, or ask for it again.</p>
    </Doorstep>
  {:else}
    <Doorstep title="There is nothing here">
      <p>Check the address, or ask your GM to send the link again.</p>
    </Doorstep>
  {/if}
{/key}

{#if route.to !== 'overlay'}<Notices />{/if}
