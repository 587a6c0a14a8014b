<script lang="ts">
  import type { DungeonCommand, SheetView } from '@dodeca/crazy-dungeon/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import SpecialAbilities from '../../adventuring/abilities/SpecialAbilities.svelte';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Attacks from '../../adventuring/sheet/Attacks.svelte';
  import Row from '../../adventuring/sheet/Row.svelte';
  import ArmorRow from './ArmorRow.svelte';

  const { sheet, override }: { sheet: SheetView; override: Override<DungeonCommand> | null } =
    $props();
  const { roll, penalties, why } = $derived(sheet.defence);
</script>

<Attacks
  note="Roll (keep best) · damage"
  attacks={sheet.attacks}
  override={sheet.kind === 'monster' ? override : null}
>
  <Row art="sprint" name="Defence" {why}>
    <Explained text={roll} />
    {#if penalties.length > 0}<small>({penalties.join(', ')})</small>{/if}
  </Row>
  <ArmorRow {sheet} {override} />
</Attacks>
<SpecialAbilities {sheet} ruled={override?.creature} />

<style>
  small {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
