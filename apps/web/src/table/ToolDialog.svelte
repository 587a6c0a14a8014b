<script lang="ts">
  import { useRuleSet, type Lazy } from '../session/rule-set-ui.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import { CORRECTION, TABLE_TOOLS } from './tools.ts';

  const top = useTabletop();
  const { tools } = useRuleSet();

  const tool = $derived(
    [...tools, ...TABLE_TOOLS, CORRECTION].find(
      (each) => each.name === top.tool && each.shownTo(top),
    ),
  );

  function close(): void {
    top.tool = null;
  }

  // A tool that went away under its user must not spring open when it comes back.
  $effect(() => {
    if (!tool) close();
  });
</script>

{#if tool}
  <Dialog bind:open={() => true, close} title={tool.name} paper={tool.paper} width={tool.width}>
    <Later load={tool.load as Lazy<{ close: () => void }>} props={{ close }} />
  </Dialog>
{/if}
