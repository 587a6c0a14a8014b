<script lang="ts">
  import { inWords } from '@dodeca/protocol';
  import {
    ABILITY_TERMS,
    OWN_EXAMPLES,
    type OwnPower,
    ownPowerSchema,
    type OwnSpell,
    ownSpellSchema,
    ownTalentsOf,
    powerTalent,
    spellTalent,
  } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import AbilityForm from '../../adventuring/abilities/AbilityForm.svelte';
  import { sendRule, sheetOf, worldOf } from '../dungeon.ts';
  import OwnSpellFields from './OwnSpellFields.svelte';
  import TalentList from './TalentList.svelte';

  const TABS = ['Spells', 'Powers'] as const;

  const top = useTabletop();
  const { spells, powers } = $derived(ownTalentsOf(worldOf(top)));

  let tab = $state<(typeof TABS)[number]>('Spells');

  /** Says who has it, and what a deletion does to them. */
  function holders(id: string, fate: string): string | null {
    const names = top.allHeroes.flatMap((hero) => {
      const sheet = sheetOf(hero);
      const { ownSpells = [], ownPower } = sheet?.kind === 'hero' ? sheet.saved : {};
      return [...ownSpells, ownPower].some((each) => each?.id === id) ? hero.name : [];
    });
    return names[0] ? `A change counts at once for ${inWords(names)}. ${fate}` : null;
  }
</script>

<Page title="Spells and Powers">
  <Tabs label="Spells or Powers" names={TABS} bind:open={tab} />
  {#if tab === 'Spells'}
    <TalentList
      noun="spell"
      intro="A Magic-User learns one of yours in the builder or at a new Rank, and pays a cast for it."
      listed={spells}
      examples={OWN_EXAMPLES.spells}
      schema={ownSpellSchema}
      lookOf={spellTalent}
      warningFor={(id: string) => holders(id, 'Whoever knows a deleted spell chooses another.')}
      save={(spell: OwnSpell) => sendRule(top, { type: 'set-spell', spell })}
      remove={(id: string) => sendRule(top, { type: 'delete-spell', id })}
    >
      {#snippet fields(spell: OwnSpell, set, faults)}
        <OwnSpellFields bind:spell={() => spell, set} {faults} />
      {/snippet}
    </TalentList>
  {:else}
    <TalentList
      noun="Power"
      intro="A Hunter can take one of yours in the builder, in place of the game’s."
      listed={powers}
      examples={OWN_EXAMPLES.powers}
      schema={ownPowerSchema}
      lookOf={powerTalent}
      warningFor={(id: string) => holders(id, 'A Hunter keeps a Power that is deleted.')}
      save={(power: OwnPower) => sendRule(top, { type: 'set-power', power })}
      remove={(id: string) => sendRule(top, { type: 'delete-power', id })}
    >
      {#snippet fields({ id, ...ability }: OwnPower, set: (to: OwnPower) => void)}
        <AbilityForm
          terms={ABILITY_TERMS}
          bind:ability={() => ability, (to) => set({ ...to, id })}
        />
      {/snippet}
    </TalentList>
  {/if}
</Page>
