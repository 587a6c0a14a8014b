<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import TableSettings from '../adventuring/settings/TableSettings.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const DICE = [
    { value: false, label: 'Not allowed', text: 'Dodeca rolls all the dice.' },
    { value: true, label: 'Allowed', text: 'Anyone can choose their own dice in the dice tray.' },
  ];
</script>

<TableSettings meanwhile="Sheets" {close}>
  <Choice
    name="Real dice"
    choices={DICE}
    chosen={top.table.realDiceAllowed}
    usual={false}
    choose={(on: boolean) => void top.send({ type: 'allow-real-dice', on })}
  />
</TableSettings>
