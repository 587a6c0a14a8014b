<script lang="ts">
  import { EXPIRED } from '@dodeca/client';
  import { type Command, isMember, type Refused, slashKind } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleUser from '@lucide/svelte/icons/circle-user';
  import Dices from '@lucide/svelte/icons/dices';
  import { onDestroy } from 'svelte';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import { fitToText } from '../../ui/fit-to-text.ts';
  import Later from '../../ui/Later.svelte';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { asSent, namesField, namesOf, reachOf, rollerOf, type Voice } from './voice.ts';

  /** Words are never kept apart from whom they are for. */
  interface Line extends Voice {
    text: string;
    toGroup?: boolean;
  }

  const HEARERS = { all: 'all', group: 'group', 'group only': 'group', private: 'some' };

  const top = useTabletop();
  const selection = useSelection();
  const { session } = top;
  const { FieldNames } = useRuleSet();

  const draft = useDraft<Line>('chat', () => ({ text: '' }));
  let box = $state<HTMLTextAreaElement>();
  let tray = $state(false);
  let refusal = $state.raw<Refused | null>(null);
  let last: Line | null = null;
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const voice = $derived(asSent(top, draft.value));
  const myName = $derived(top.table.seats[top.seat?.id ?? '']?.name ?? '');
  const speaker = $derived(top.table.creatures[voice.as ?? '']);
  const inSight = $derived(
    top.strangers.filter(({ hidden, footing }) => !hidden && footing === 'standing'),
  );
  const speakers = $derived(
    [
      ...new Set([
        ...selection.creatures,
        ...inSight.filter(({ person }) => person),
        ...inSight,
        ...top.mine,
        ...top.everyone,
      ]),
    ].filter(({ id }) => session.runs(id)),
  );
  const others = $derived(Object.entries(top.table.seats).filter(([id]) => id !== top.seat?.id));
  const { group } = $derived(top.table);
  const reach = $derived(
    group && !voice.to ? reachOf(top, voice, draft.value.text, draft.value.toGroup) : null,
  );
  const hearer = $derived(voice.to ? namesOf(top, voice.to) : HEARERS[reach ?? 'all']);

  const formula = $derived.by(() => {
    const [, word = '', rest = ''] = /^\s*\/(\p{L}+)(.*)/su.exec(draft.value.text) ?? [];
    return slashKind(word)?.endsWith('roll') ? rest.trim() : '';
  });
  const hasField = $derived(
    FieldNames && (namesField(formula) || /\[\[[^\]]*@/.test(draft.value.text)),
  );
  // Words with a roll in them are the speaker's, so there the selection has no say.
  const roller = $derived(
    hasField ? rollerOf(top, voice, formula ? selection.creatures : []) : undefined,
  );

  /** The choices of a refusal were made for the line as it was, so any change withdraws them. */
  function change(part: Partial<Line>): void {
    draft.set({ ...draft.value, ...part });
    refusal = null;
  }

  const voices: MenuItem[] = $derived([
    { label: myName, detail: 'Yourself', choose: () => change({ as: undefined }) },
    ...speakers.map((each) => ({
      label: each.name,
      detail: each.hidden && !isMember(each) ? 'Players hear “Something unseen”' : undefined,
      choose: () => change({ as: each.id }),
    })),
  ]);
  const hearers: MenuItem[] = $derived([
    ...(group
      ? [
          {
            label: 'This group',
            detail: group,
            choose: () => change({ to: undefined, toGroup: true }),
          },
          {
            label: 'Everyone',
            detail: 'Table talk. Rolls and words in character stay with the group',
            disabled: reach === 'group only',
            choose: () => change({ to: undefined, toGroup: false }),
          },
        ]
      : [{ label: 'Everyone', choose: () => change({ to: undefined }) }]),
    ...others.map(([id, { name }]) => ({
      label: name,
      detail: 'A whisper',
      choose: () => change({ to: [id] }),
    })),
  ]);

  /** The line leaves the box at once. If it is refused, it comes back with its voice. */
  async function send(command: Command): Promise<void> {
    if (command.type !== 'say') return;
    const line = { text: draft.value.text, toGroup: draft.value.toGroup, ...voice };
    last = line;
    change({ text: '' });
    const answer = await session.say(command);
    const isStillInOutbox = answer === EXPIRED || session.seen.status.is === 'ended';
    if (answer.ok || isStillInOutbox) return;
    if (isOpen && !draft.value.text) {
      draft.set(line);
      refusal = answer;
    } else session.outbox.keep(command, answer);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = draft.value.text.trim();
    const whose = top.gm && roller && { as: roller.id };
    if (text)
      void send({
        type: 'say',
        text,
        ...voice,
        ...whose,
        ...(reach === 'group' && { toGroup: true }),
      });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      event.currentTarget.form?.requestSubmit();
    } else if (event.key === 'ArrowUp' && !draft.value.text && last) {
      event.preventDefault();
      // A whisper comes back as one.
      change({ text: last.text, ...(last.to && { to: last.to }) });
    }
  }
</script>

<section aria-label="Chat">
  {#if tray}<Later load={() => import('./DiceTray.svelte')} props={{ voice }} />{/if}
  {#if refusal}
    <Later load={() => import('./Refusal.svelte')} props={{ refusal, choose: send }} quiet />
  {:else if FieldNames && hasField && box}
    {const write = (text: string): void => change({ text })}
    <Later
      load={FieldNames}
      props={{ box, text: draft.value.text, formula, roller, write }}
      quiet
    />
  {:else if /^\/\S*$/.test(draft.value.text)}
    <small class="quiet">
      <b>/r</b> 2d6+1 · <b>/gmroll</b> · <b>/blindroll</b> · <b>/w</b> name · <b>/me</b> · [[1d6]]
      {#if FieldNames}· <b>@</b>field{/if}
    </small>
  {/if}
  {#if reach}
    <small class="quiet clipped" role="status">
      {#if reach === 'all'}Table talk: every group hears it{:else if reach === 'private'}Private:
        neither group nor table hears it{:else}Stays with the group: {group}{/if}
    </small>
  {/if}
  <form class={{ whisper: voice.to }} onsubmit={submit}>
    {#if speakers.length > 0}
      <Menu label="Speak as: {speaker?.name ?? myName}" class="button bare square" items={voices}>
        {#snippet trigger()}{#if speaker}<Avatar who={speaker} size={28} />{:else}<CircleUser
              size={20}
            />{/if}{/snippet}
      </Menu>
    {/if}
    <textarea
      bind:this={box}
      rows={1}
      {@attach fitToText(() => draft.value.text)}
      aria-label="Say or roll something"
      aria-keyshortcuts="c"
      placeholder={speaker ? `Speak as ${speaker.name}` : 'Say or roll'}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={draft.value.text}
      oninput={() => (refusal = null)}
      {onkeydown}></textarea>
    <Menu label="To {hearer}" class="button bare to" items={hearers}>
      {#snippet trigger()}<span class="clipped">To {hearer}</span>
        <ChevronDown size={14} />{/snippet}
    </Menu>
    <button
      type="button"
      class="button bare square"
      aria-label="Dice tray"
      title="Dice tray"
      aria-expanded={tray}
      onclick={() => (tray = !tray)}
    >
      <Dices size={20} />
    </button>
  </form>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    max-height: 75%;
    padding: 0 10px 10px;
    container-type: inline-size;
  }

  form {
    display: flex;
    flex: none;
    align-items: center;
    border: 1px solid var(--edge);
    border-radius: var(--space-3);
    background: var(--night);
  }

  form:has(textarea:focus-visible) {
    outline: 2px solid var(--gold);
    outline-offset: -1px;
  }

  .whisper {
    border-style: dashed;
    border-color: var(--gold);
  }

  textarea {
    flex: 1;
    min-width: 0;
    min-height: var(--touch);
    max-height: 7lh;
    padding: calc((var(--touch) - 1lh) / 2) 0;
    field-sizing: content;
    resize: none;
    scrollbar-width: thin;
    border: 0;
    outline: none;
    background: none;
  }

  textarea:first-child {
    padding-left: var(--space-3);
  }

  textarea::placeholder {
    overflow: hidden;
    color: var(--text-3);
    white-space: nowrap;
  }

  form :global(.to) {
    gap: 2px;
    max-width: 96px;
    padding: 0 6px;
    font-size: var(--text-sm);
    font-weight: 400;
  }

  .whisper :global(.button.to),
  button.button[aria-expanded='true'] {
    color: var(--gold);
  }

  small {
    padding: 0 var(--space-2);
    font-size: var(--text-xs);
  }

  /* In a narrow dock, words that are being typed get a line to themselves. */
  @container (max-width: 380px) {
    form:has(textarea:not(:placeholder-shown)) {
      flex-wrap: wrap;
      justify-content: end;
    }

    textarea:not(:placeholder-shown) {
      flex-basis: 100%;
      order: -1;
      padding-inline: var(--space-3);
    }
  }

  @media (pointer: coarse) {
    textarea {
      font-size: var(--text-base);
    }
  }
</style>
