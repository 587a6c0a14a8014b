<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import type { Lazy } from '../../ui/lazy.ts';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { usePanels } from './panels.svelte.ts';
  import { CORRECTION, INVITATION, TABLE_TOOLS } from './tools.ts';

  const top = useTabletop();
  const panels = usePanels();
  const { tools } = useRuleSet();

  const tool = $derived(
    [...tools, ...TABLE_TOOLS, INVITATION, CORRECTION].find(
      (each) => each.name === panels.tool && (each.lingers ?? each.shownTo(top)),
    ),
  );

  function close(): void {
    [panels.tool, panels.topic] = [null, null];
  }

  // A tool that went away under its user must not spring open when it comes back.
  $effect(() => {
    if (!tool) close();
  });
</script>

{#if tool}
  <Dialog
    bind:open={() => true, close}
    title={tool.title ?? tool.name}
    paper={tool.paper}
    width={tool.width}
  >
    <Later load={tool.load as Lazy<{ close: () => void }>} props={{ close }} />
  </Dialog>
{/if}
