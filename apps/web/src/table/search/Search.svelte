<!-- The field is there at once, so that nothing typed after Ctrl+K is lost while the rest is fetched. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { bindKeys, withCtrl } from '../../ui/keys.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { fetchAhead } from '../../ui/lazy.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useRuleSet } from '../rule-set-ui.ts';

  const panels = usePanels();
  const sought = `command, creature, scene${useRuleSet().ruleless ? ' or note' : ', note or rule'}`;

  let field = $state<HTMLInputElement>();
  let query = $state('');

  $effect(() => {
    if (!panels.searching) query = '';
  });

  $effect(() => fetchAhead(() => import('./Findings.svelte')));

  bindKeys(
    () => [{ keys: withCtrl('K'), act: () => void (panels.searching = !panels.searching) }],
    '[role="dialog"]:not([aria-label="Search"])',
  );
</script>

<Dialog bind:open={panels.searching} title="Search" width={600} high>
  <input
    class="field"
    type="search"
    role="combobox"
    aria-label="Search for a {sought}"
    aria-expanded="true"
    aria-controls="findings"
    placeholder="A {sought}"
    autocomplete="off"
    maxlength="80"
    data-autofocus
    bind:this={field}
    bind:value={query}
  />
  {#if field}<Later load={() => import('./Findings.svelte')} props={{ query, field }} />{/if}
</Dialog>

<style>
  input {
    width: calc(100% - var(--space-12));
    flex: none;
    font-size: var(--text-base);
  }

  /* The dialog's own cross is beside it. */
  input::-webkit-search-cancel-button {
    display: none;
  }
</style>
