<!-- One hero's classes, with any level or spell that is due. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import {
    CLASS_IDS,
    CLASSES,
    classesDue,
    classesOf,
    spellText,
    heroPool,
    nextLesson,
    POOL_IDS,
    spellsOwed,
    TOP_LEVEL,
    xpFor,
    type ClassId,
    type HeroView,
  } from '@dodeca/x-dice/public';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Card from '../../../table/log/Card.svelte';
  import Art from '../../../ui/Art.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import SpellChoice from '../../adventuring/sheet/SpellChoice.svelte';
  import { atOnce } from '../x-table.ts';
  import { sendRule, worldOf } from '../x-table.ts';
  import { progressOf } from './owed.ts';

  const { creature, hero }: { creature: CreatureView; hero: HeroView['saved'] } = $props();
  const top = useTabletop();

  const world = $derived(worldOf(top));
  const due = $derived(classesDue(hero));
  const lesson = $derived(nextLesson(hero, world));

  // The dialog covers the log, so the rolls are shown here too.
  const { entries: before } = top.session.seen.feed;
  const rolled = $derived(
    top.session.seen.feed.entries.findLast(
      ({ id, card }) =>
        card?.title.startsWith(`${creature.name} becomes`) && before.every((old) => old.id !== id),
    ),
  );

  function brings(id: ClassId): string {
    const risen = { ...hero, levels: { ...hero.levels, [id]: (hero.levels[id] ?? 0) + 1 } };
    const changes = POOL_IDS.flatMap((pool) => {
      const [from, to] = [hero, risen].map((each) => heroPool(each, pool, world).dice);
      return from === to ? [] : `${pool.toUpperCase()} ${from} → ${to}`;
    });
    return [...changes, 'HP are rolled again'].join(' · ');
  }

  function gain(id: ClassId): void {
    const level = (hero.levels[id] ?? 0) + 1;
    const command = { type: 'gain-level', creature: creature.id, class: id, level } as const;
    void atOnce(top, command, {
      barred: due.includes(id) ? null : 'It has not been earned.',
    }).take?.();
  }

  const grants = $derived(
    CLASS_IDS.filter((id) => (hero.levels[id] ?? 0) < TOP_LEVEL).map((id) => ({
      label: `${CLASSES[id].name} ${(hero.levels[id] ?? 0) + 1}`,
      detail: brings(id),
      choose: () => gain(id),
    })),
  );
</script>

<section aria-label="{creature.name}’s levels">
  <header>
    <Avatar who={creature} size={36} />
    <h3 class="clipped">{creature.name}</h3>
    {#if top.gm}
      <Menu label="Grant {creature.name} a level" class="button bare" items={grants}>
        {#snippet trigger()}Grant a level <ChevronDown size={16} />{/snippet}
      </Menu>
    {/if}
  </header>
  {#each classesOf(hero.levels) as id (id)}
    {const level = $derived(hero.levels[id] ?? 0)}
    <div class="class">
      <Art art={CLASSES[id].art} size={28} />
      <span>
        <b>{CLASSES[id].name} {level}</b>
        <small class="quiet">
          <Explained text={due.includes(id) ? brings(id) : progressOf(hero, id)} />
        </small>
      </span>
      {#if due.includes(id)}
        <button class="button main" onclick={() => gain(id)}>
          Become {CLASSES[id].name}
          {level + 1}
        </button>
      {:else if level < TOP_LEVEL}
        <progress
          aria-label="{CLASSES[id].name} XP"
          value={(hero.xp[id] ?? 0) - xpFor(level)}
          max={xpFor(level + 1) - xpFor(level)}
        ></progress>
      {/if}
    </div>
  {/each}
  {#if rolled?.card}{#key rolled.id}<Card card={rolled.card} fresh />{/key}{/if}
  {#if lesson}
    <SpellChoice
      title="A new spell for {creature.name}"
      left={spellsOwed(hero, world).length}
      choices={lesson.choices.map((spell) => ({
        ...spell,
        text: `Level ${spell.level}. ${spell.does.length === 0 ? spell.text : `${spellText(spell)}.`}`,
        barred: null,
      }))}
      learn={(spell: string) =>
        sendRule(top, { type: 'learn-spell', creature: creature.id, spell })}
    />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  header,
  .class {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--touch);
  }

  h3,
  span {
    flex: 1;
  }

  h3 {
    font-size: var(--text-xl);
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  progress {
    width: 35%;
    accent-color: var(--gold);
  }
</style>
