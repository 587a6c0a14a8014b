<script lang="ts">
  import { type CreatureView, tallyOf } from '@dodeca/protocol';
  import Page from '../../../ui/Page.svelte';
  import QuickAmount from './QuickAmount.svelte';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();

  const names = $derived(creatures.map(({ name }) => name));
</script>

<Page title="Damage or heal">
  <p><b>{names.length > 1 ? tallyOf(names) : names[0]}</b></p>
  <QuickAmount
    creatures={creatures.map(({ id }) => id)}
    done={close}
    placeholder="7 or 2d6+1"
    data-autofocus
    {@attach (field: HTMLElement) => field.focus()}
  />
  <p class="quiet">
    {names.length > 1 ? 'Each gets the same amount, and dice are rolled once.' : ''}
    Enter deals it as damage, which armour does not lessen.
  </p>
</Page>
