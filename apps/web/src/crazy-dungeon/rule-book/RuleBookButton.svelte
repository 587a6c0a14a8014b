<!-- Opens the rule book away from any table. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import { ruleBookTool } from './tool.ts';

  const { name, width } = ruleBookTool;
  let open = $state(false);
</script>

<button class="button bare" onclick={() => (open = true)}>
  <BookOpen size={18} /> <span>{name}</span>
</button>

<Dialog bind:open title={name} paper {width}>
  <Later
    load={() => import('./RuleBook.svelte')}
    props={{ options: null, close: () => (open = false) }}
  />
</Dialog>

<style>
  button {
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
