<!-- Opens a rule book away from any table. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { ruleBookTool } from './adventuring/rule-book/tool.ts';
  import { server } from '../shell/connection/server.svelte.ts';
  import type { RuleSetUi } from '../table/rule-set-ui.ts';
  import { loadRuleSet } from './rule-sets.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import Menu from '../ui/Menu.svelte';

  const { name, width } = ruleBookTool;

  let open = $state<string | null>(null);

  const items = $derived(
    (server.info?.ruleSets ?? []).map(({ id, name, tagline }) => ({
      label: name,
      detail: tagline,
      choose: () => (open = id),
    })),
  );

  const bookOf =
    (id: string): RuleSetUi['RuleBook'] =>
    async () =>
      (await loadRuleSet(id)).RuleBook();

  function close(): void {
    open = null;
  }
</script>

<div>
  <Menu label={name} class="button bare" {items}>
    {#snippet trigger()}<BookOpen size={18} /> <span>{name}</span>{/snippet}
  </Menu>
</div>

{#if open}
  <Dialog bind:open={() => true, close} title={name} paper {width}>
    <Later load={bookOf(open)} props={{ world: null, close }} />
  </Dialog>
{/if}

<style>
  div {
    margin: 0 var(--space-2) 0 auto;
  }

  /* A phone's header has room for the icon alone. */
  @media (max-width: 479px) {
    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
