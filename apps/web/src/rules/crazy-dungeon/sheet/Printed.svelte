<script lang="ts">
  import {
    checkName,
    checkPool,
    poolText,
    skillChecks,
    type SheetView,
  } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import PrintedPage from '../../adventuring/sheet/PrintedPage.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Fighting from './Fighting.svelte';
  import Scores from './Scores.svelte';

  const { creature, sheet }: { creature: CreatureView; sheet: SheetView } = $props();

  const rows = $derived(
    [true, false].flatMap((trained) =>
      skillChecks(sheet.aptitudes, trained).map((check) => ({
        name: checkName(check),
        roll: poolText(checkPool(sheet.aptitudes, check)),
        trained,
      })),
    ),
  );
</script>

<PrintedPage {creature} {sheet} skills={{ note: 'Roll (keep best)', rows }}>
  <Scores scores={sheet.scores} override={null} />
  <Fighting {sheet} override={null} />
  {#if sheet.kind === 'hero'}<Talents talents={sheet.talents} />{/if}
</PrintedPage>
