<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { barToSkill, prospectOf, SKILL_IDS, SKILLS, type SheetView } from '@dodeca/x-dice/public';
  import PrintedPage from '../../adventuring/sheet/PrintedPage.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Abilities from './Abilities.svelte';
  import Fighting from './Fighting.svelte';
  import Growth from './Growth.svelte';
  import Pools from './Pools.svelte';

  const { creature, sheet }: { creature: CreatureView; sheet: SheetView } = $props();

  const hero = $derived(sheet.kind === 'hero' ? sheet : null);
  const rows = $derived(
    SKILL_IDS.filter((skill) => !barToSkill(sheet.aptitudes, skill)).map((skill) => ({
      name: SKILLS[skill].name,
      roll: prospectOf(sheet.aptitudes, { skill }, undefined).dice,
      trained: SKILLS[skill].needs !== undefined,
    })),
  );
</script>

<PrintedPage {creature} {sheet} skills={{ note: 'Roll and add', rows }}>
  <Pools pools={sheet.pools} override={null} />
  <Fighting {sheet} override={null} />
  <Abilities {sheet} override={null} rolling={null} />
  {#if hero}
    <Talents title="Spells" talents={hero.spells} />
    <Talents talents={hero.talents} />
    <Growth hero={hero.saved} />
  {/if}
</PrintedPage>
