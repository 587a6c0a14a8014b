<!-- Says why the table has sent this browser away, and offers the ways back that it has. -->
<script lang="ts">
  import { type Farewell, linkPaths, type Pass } from '@dodeca/protocol';
  import { underBase } from '../../ui/base.ts';
  import Doorstep from './Doorstep.svelte';
  import { partingFor } from './farewells.ts';
  import { knockedWith, recall } from './memory.ts';

  interface Props {
    pass: Pass;
    watching: boolean;
    farewell: Farewell;
    tableName: string | undefined;
  }

  const { pass, watching, farewell, tableName }: Props = $props();

  const { table } = $derived(pass);
  const inAnotherTab = $derived(
    !watching && (recall('seat', table)?.pass.key ?? pass.key) !== pass.key,
  );
  const parting = $derived(partingFor(farewell, watching));
  const knock = $derived(farewell.code === 'refused' && knockedWith(table));
  const watch = $derived(['refused', 'removed'].includes(farewell.code) && recall('watch', table));
</script>

{#if inAnotherTab}
  <Doorstep lead={tableName} title="Your seat was opened in another tab">
    <button class="button main large" onclick={() => location.reload()}>Carry on here</button>
  </Doorstep>
{:else}
  <Doorstep lead={tableName} title={parting.title}>
    <p>{parting.advice}</p>
    {#if parting.reload}
      <button class="button main large" onclick={() => location.reload()}>Reload</button>
    {/if}
    {#if knock}
      <a class="button main large" href={underBase(linkPaths.player(table, knock))}>Knock again</a>
    {/if}
    {#if watch}
      <a class="button large" href={underBase(linkPaths.spectator(table, watch.pass.key))}>Watch</a>
    {/if}
  </Doorstep>
{/if}
