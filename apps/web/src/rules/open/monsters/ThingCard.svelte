<!-- A monster of the bestiary, as a link in a page opens it. Players load this too, but never what is in it. -->
<script lang="ts">
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import type { NamedThing } from '../../../table/rule-set-ui.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Later from '../../../ui/Later.svelte';
  import Page from '../../../ui/Page.svelte';

  const { thing }: { thing: NamedThing } = $props();
  const panels = usePanels();

  const load = (): Promise<typeof import('./LinkedMonster.svelte')> =>
    import('./LinkedMonster.svelte');
  const close = (): void => void (panels.card = null);
</script>

<Dialog bind:open={() => true, close} title={thing.name}>
  <Page title={thing.name}><Later {load} props={{ thing }} /></Page>
</Dialog>
