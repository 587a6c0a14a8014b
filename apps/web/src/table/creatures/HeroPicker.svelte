<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useRuleSet } from '../rule-set-ui.ts';
  import Roster from './Roster.svelte';
  import TemplateRow from './TemplateRow.svelte';

  const { title }: { title: string } = $props();
  const top = useTabletop();
  const { HeroMaker } = useRuleSet();

  const unplayed = $derived(
    top.gm ? [] : top.allHeroes.filter((hero) => !hero.apart && !hero.owner && !top.playerOf(hero)),
  );
  const templates = $derived(
    top.table.heroes.filter(({ id }) => !unplayed.some(({ kind }) => kind === id)),
  );

  const summaryOf = (kind: string): string =>
    top.table.heroes.find(({ id }) => id === kind)?.summary ??
    'Already at the table, with no player.';

  function kindOf(id: string, kind: string): string {
    const taken = top.allHeroes.find((hero) => hero.kind === id);
    return taken ? `${kind} · ${top.playerOf(taken) ?? 'the GM'} has one` : kind;
  }
</script>

<Roster {title}>
  <li><HeroMaker /></li>
  {#each unplayed as hero (hero.id)}
    {const kind = $derived(hero.sheet?.title ?? '')}
    <TemplateRow
      template={{ ...hero, kind, summary: summaryOf(hero.kind) }}
      verb="Play"
      take={() => top.send({ type: 'take-hero', creature: hero.id })}
    />
  {/each}
  {#each templates as template (template.id)}
    <TemplateRow
      template={{ ...template, kind: kindOf(template.id, template.kind) }}
      verb={top.gm ? 'Add' : 'Play'}
      take={() => top.send({ type: 'add-hero', hero: template.id })}
    />
  {/each}
</Roster>
