<!-- The GM's keys, which act on the open scene and no other. -->
<script lang="ts">
  import { isHero, isMember, type SceneView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { undo } from '../../shell/connection/undo.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import { bindKeys, withCtrl } from '../../ui/keys.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { useSelection } from '../selection.svelte.ts';
  import { OFF_THE_MAP } from './keys.ts';
  import { useMapDesk } from './map-desk.svelte.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const selection = useSelection();

  const selected = $derived(selection.creatures.filter(({ id }) => top.table.tokens[id]));
  const monsters = $derived(selected.filter((each) => !isHero(each)));

  const tell = (text: string): void => notices.show({ text, tone: 'plain' });

  async function turnBack(type: 'undo' | 'redo'): Promise<void> {
    const here = top.gm?.inScene[type];
    const last = here === 'same' ? top.gm?.[type] : here;
    if (!last) {
      tell(`Nothing to ${type} in this scene.`);
      return;
    }
    const { action, label } = last;
    const answer = await (type === 'undo' ? undo(top, action) : top.send({ type, action }));
    if (answer.ok) tell(`${type === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
  }

  /** A box drawn round monsters easily catches a hero. */
  async function remove(): Promise<void> {
    const going = monsters.length > 0 ? monsters : selected;
    const spares = going.length < selected.length;
    const answer = await top.send({ type: 'remove', creatures: going.map(({ id }) => id) });
    if (answer.ok && spares) tell('The heroes stay. To remove one, select only heroes.');
  }

  function copy(): false {
    const strangers = selected.filter((each) => !isMember(each) && !each.person);
    const taken = strangers.length > 0 ? strangers : selected;
    desk.copied = getSelection()?.isCollapsed ? taken.map(({ id }) => id) : [];
    // Any text that is selected is the browser's to copy.
    return false;
  }

  function paste(): unknown {
    const into = { scene: scene.id, at: desk.spotFor(scene.layout) };
    return desk.copied.length > 0 && top.send({ type: 'copy', creatures: desk.copied, into });
  }

  listCommands(() => [
    { label: 'Undo in this scene', keys: 'Ctrl+Z', choose: () => void turnBack('undo') },
    { label: 'Redo in this scene', keys: 'Ctrl+Shift+Z', choose: () => void turnBack('redo') },
    ...(selected.length > 0
      ? [{ label: 'Copy the selected tokens', keys: 'Ctrl+C', choose: copy }]
      : []),
    ...(desk.copied.length > 0 ? [{ label: 'Paste tokens', keys: 'Ctrl+V', choose: paste }] : []),
  ]);

  bindKeys(
    () => [
      { keys: withCtrl('Z'), act: () => turnBack('undo') },
      { keys: withCtrl('Shift+Z'), act: () => turnBack('redo') },
      { keys: withCtrl('C'), act: copy },
      { keys: withCtrl('V'), act: paste },
      { keys: ['Delete', 'Backspace'], act: () => selected.length > 0 && remove() },
    ],
    OFF_THE_MAP,
  );
</script>
