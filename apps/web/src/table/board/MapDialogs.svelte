<script lang="ts">
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useRuleSet } from '../rule-set-ui.ts';

  const [top, desk, panels, rules] = [useTabletop(), useMapDesk(), usePanels(), useRuleSet()];

  const masked = $derived(top.table.creatures[desk.masking ?? '']);
  const ruled = $derived(top.creatures(panels.ruling?.creatures ?? []));

  desk.writeNote = (note) =>
    typeof note === 'string' ? panels.editPage(note) : panels.writePage({ spot: note });

  const closeLabel = (): void => void (desk.labelling = null);
  const closeToken = (): void => void (desk.dressing = []);
  const closeAlias = (): void => void (desk.masking = null);
  const closeRuling = (): void => void (panels.ruling = null);
</script>

{#if desk.mechanism}
  <Later load={() => import('../dungeon/MechanismDialog.svelte')} quiet />
{:else if desk.labelling}
  <Dialog bind:open={() => true, closeLabel} title="Label">
    <Later
      load={() => import('../../map/board/LabelForm.svelte')}
      props={{ draw: desk.labelling, close: closeLabel }}
    />
  </Dialog>
{:else if desk.dressing.length > 0}
  <Dialog bind:open={() => true, closeToken} title="Token">
    <Later load={() => import('../creatures/TokenForm.svelte')} props={{ close: closeToken }} />
  </Dialog>
{:else if masked}
  <Dialog bind:open={() => true, closeAlias} title="Alias">
    <Later
      load={() => import('../creatures/Alias.svelte')}
      props={{ creature: masked, close: closeAlias }}
    />
  </Dialog>
{:else if panels.ruling && ruled.length > 0}
  {const { form } = $derived(panels.ruling)}
  {const load = $derived(rules.forms[form])}
  {const paper = $derived(form === 'Damage or heal')}
  <Dialog bind:open={() => true, closeRuling} title={form} {paper} width={paper ? 420 : 560}>
    {#if load}<Later {load} props={{ creatures: ruled, close: closeRuling }} />{/if}
  </Dialog>
{:else if panels.addingPerson}
  <Dialog bind:open={panels.addingPerson} title="Add a person" width={520}>
    <Later load={() => import('../creatures/PersonForm.svelte')} />
  </Dialog>
{:else if desk.listing}
  <Dialog bind:open={desk.listing} title="Scenes">
    <Later load={() => import('./ScenesPanel.svelte')} />
  </Dialog>
{/if}

{#if top.gm}
  <Later load={() => import('../../map/scenes/MapDrop.svelte')} quiet />
{/if}
