<script lang="ts">
  import { parseFormula, readOut } from '@dodeca/dice';
  import { type Command, LIMITS, type Refused, type SavedRoll } from '@dodeca/protocol';
  import Eraser from '@lucide/svelte/icons/eraser';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import Die from '../log/Die.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { withBonus, withDie } from './formula-taps.ts';
  import Refusal from './Refusal.svelte';
  import { namesField, namesOf, rollerOf, type Voice } from './voice.ts';

  type Audience = Pick<SavedRoll, 'to' | 'blind'>;

  interface Tray {
    formula: string;
    /** With `chat`, it goes to whoever the chat box speaks to. */
    shown: 'chat' | 'gm' | 'blind';
    faces: string;
    /** The name being typed for a roll to save. */
    naming: string | null;
  }

  const { voice }: { voice: Voice } = $props();
  const [top, selection, { FieldNames }] = [useTabletop(), useSelection(), useRuleSet()];

  const SIDES = [4, 6, 8, 10, 12, 20, 100];

  const draft = useDraft<Tray>('dice-tray', () => ({
    formula: '',
    shown: 'chat',
    faces: '',
    naming: null,
  }));
  const tray = $derived(draft.value);
  let box = $state<HTMLInputElement>();
  let refusal = $state.raw<Refused | null>(null);
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const saved = $derived(top.seat?.savedRolls ?? []);
  const hasField = (formula: string): boolean => FieldNames !== undefined && namesField(formula);
  const roller = $derived(rollerOf(top, voice, selection.creatures));
  const parsed = $derived(tray.formula.trim() ? parseFormula(tray.formula) : null);
  const isReady = $derived(hasField(tray.formula) || parsed?.ok);
  const gmSeat = $derived(
    Object.keys(top.table.seats).filter((id) => top.table.seats[id]?.isOwner),
  );
  const audience: Audience = $derived(
    { chat: voice.to ? { to: voice.to } : {}, gm: { to: gmSeat }, blind: { blind: true } }[
      tray.shown
    ],
  );
  const byHand = $derived(
    top.table.realDiceAllowed && top.seat?.realDice === true && tray.shown !== 'blind',
  );

  function inWords({ to, blind }: Audience): string {
    if (blind) return 'Blind: only the GM';
    if (!to) return 'In the open';
    if (to.join() !== gmSeat.join()) return `To ${namesOf(top, to)}`;
    return top.gm ? 'In secret' : 'For me and the GM';
  }

  function edit(formula: string): void {
    [tray.formula, refusal] = [formula, null];
  }

  /** A roll uses up its faces, and saving uses up the name, unless they have been typed on since. */
  async function send(command: Command): Promise<void> {
    const { faces, naming } = tray;
    const answer = await top.session.post(command);
    refusal = answer.ok ? null : answer;
    if (refusal && !isOpen) notices.show({ text: refusal.reason, tone: 'warning' });
    if (!answer.ok) return;
    if (command.type === 'roll' && command.faces && tray.faces === faces)
      draft.set({ ...tray, faces: '' });
    if (command.type === 'save-rolls' && tray.naming === naming)
      draft.set({ ...tray, naming: null });
  }

  function roll(formula: string, { to, blind }: Audience): void {
    const faces = byHand && !blind ? tray.faces.split(/[\s,;+]+/).filter(Boolean) : [];
    void send({
      type: 'roll',
      formula,
      as: top.gm && hasField(formula) ? roller?.id : voice.as,
      to,
      blind,
      ...(faces.length > 0 && { faces: faces.map(Number) }),
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { formula, naming } = tray;
    if (naming === null) roll(formula, audience);
    else {
      const name = naming.trim() || formula.slice(0, LIMITS.nameLength);
      void send({ type: 'save-rolls', rolls: [{ name, formula, ...audience }] });
    }
  }

  async function forget(gone: SavedRoll, at: number): Promise<void> {
    if (!(await top.session.send({ type: 'forget-roll', name: gone.name })).ok) return;
    notices.show({
      text: `${gone.name} is no longer saved.`,
      tone: 'plain',
      offer: { label: 'Undo', take: () => void top.send({ type: 'restore-roll', roll: gone, at }) },
    });
  }

  function titled({ name, formula: text }: SavedRoll): string {
    if (hasField(text)) return name === text || text.includes('#') ? text : `${text} # ${name}`;
    const read = parseFormula(text);
    return read.ok && !read.formula.comment && name !== text
      ? `${read.formula.text} # ${name}`
      : text;
  }
</script>

<form aria-label="Dice tray" onsubmit={submit} oninput={() => (refusal = null)}>
  <div class="dice">
    {#each SIDES as sides (sides)}
      <button
        type="button"
        aria-label="Add a d{sides}"
        onclick={() => edit(withDie(tray.formula, sides))}
      >
        <span aria-hidden="true"><Die die={{ sides, face: sides, kept: true }} bone /></span>
      </button>
    {/each}
  </div>
  <div>
    <input
      class="field"
      aria-label="Formula"
      placeholder="Tap dice, or type 4d6kh3"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:this={box}
      bind:value={tray.formula}
    />
    <button
      type="button"
      class="button square"
      aria-label="One less"
      onclick={() => edit(withBonus(tray.formula, -1))}
    >
      <Minus size={16} />
    </button>
    <button
      type="button"
      class="button square"
      aria-label="One more"
      onclick={() => edit(withBonus(tray.formula, 1))}
    >
      <Plus size={16} />
    </button>
    <button type="button" class="button square" aria-label="Clear" onclick={() => edit('')}>
      <Eraser size={16} />
    </button>
  </div>
  {#if refusal}
    <Refusal {refusal} choose={send} />
  {:else if FieldNames && hasField(tray.formula) && box}
    {const { formula } = $derived(tray)}
    <Later load={FieldNames} props={{ box, text: formula, formula, roller, write: edit }} quiet />
  {:else if parsed?.ok === false}
    <small class="problem" role="alert">{parsed.reason}</small>
  {:else if parsed?.ok && readOut(parsed.formula).replaceAll(' ', '') !== tray.formula.replaceAll(' ', '')}
    <small class="quiet">{readOut(parsed.formula)}</small>
  {/if}
  {#if byHand}
    <input
      class="field"
      aria-label="Your faces"
      placeholder="Your faces, such as 4 2 6"
      autocomplete="off"
      bind:value={tray.faces}
    />
  {/if}
  <div>
    {#if tray.naming === null}
      <select
        class="field"
        aria-label="Who sees it"
        bind:value={tray.shown}
        onchange={() => (refusal = null)}
      >
        <option value="chat">{inWords({ to: voice.to })}</option>
        <option value="gm">{inWords({ to: gmSeat })}</option>
        {#if !top.gm}<option value="blind">{inWords({ blind: true })}</option>{/if}
      </select>
      <button type="button" class="button" disabled={!isReady} onclick={() => (tray.naming = '')}>
        Save
      </button>
      <button class="button main" disabled={!isReady}>Roll</button>
    {:else}
      <input
        class="field"
        aria-label="Name of the roll"
        placeholder="Name it"
        maxlength={LIMITS.nameLength}
        bind:value={tray.naming}
        {@attach (input: HTMLInputElement) => input.focus()}
      />
      <button type="button" class="button bare" onclick={() => (tray.naming = null)}>Cancel</button>
      <button class="button main">Save</button>
    {/if}
  </div>
  {#if saved.length > 0}
    <ul aria-label="Saved rolls">
      {#each saved as each, index (index)}
        {const isSecret = $derived(each.to !== undefined || each.blind === true)}
        <li>
          <button
            type="button"
            class="button clipped"
            title={each.formula}
            onclick={() => roll(titled(each), isSecret ? each : audience)}
          >
            {each.name}
            {#if isSecret}<small class="quiet"><EyeOff size={12} /> {inWords(each)}</small>{/if}
          </button>
          <button
            type="button"
            class="button bare square"
            aria-label="Forget {each.name}"
            onclick={() => forget(each, index)}
          >
            <X size={14} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if top.gm}
    <Switch
      label="Allow real dice"
      on={top.table.realDiceAllowed}
      flip={() => top.send({ type: 'allow-real-dice', on: !top.table.realDiceAllowed })}
    />
  {/if}
  {#if top.table.realDiceAllowed}
    <Switch
      label="I roll my own dice"
      on={top.seat?.realDice === true}
      flip={() => top.send({ type: 'use-real-dice', on: !top.seat?.realDice })}
    />
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-inline: -6px;
    padding: 6px 10px 10px;
    overflow-y: auto;
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  div,
  ul,
  li {
    display: flex;
    gap: 6px;
  }

  .dice {
    flex-wrap: wrap;
    gap: 0;
    margin-inline: -10px;
  }

  .dice button {
    display: grid;
    flex: 1 0 var(--touch);
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius-md);
  }

  .dice button:hover {
    background: var(--hover);
  }

  .dice span {
    display: flex;
    scale: 1.2;
  }

  ul {
    flex-wrap: wrap;
  }

  li {
    gap: 0;
    max-width: 100%;
    border-radius: var(--radius-md);
    background: var(--hover);
  }

  li .clipped {
    flex: 0 1 auto;
    padding-right: 0;
  }

  small {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  li small {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-weight: 400;
  }

  .problem {
    color: var(--warn);
  }
</style>
