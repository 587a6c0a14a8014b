<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item.ts';

  interface Props {
    /** The button that opens and closes it. */
    anchor: HTMLElement;
    items: MenuItem[];
    open: boolean;
  }

  let { anchor, items, open = $bindable() }: Props = $props();

  function leaveToButton(event: PointerEvent): void {
    if (anchor.contains(event.target as Node)) event.preventDefault();
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      customAnchor={anchor}
      onInteractOutside={leaveToButton}
      align="start"
      sideOffset={6}
      collisionPadding={8}
      preventScroll={false}
    >
      {#snippet child({ wrapperProps, props })}
        <div {...wrapperProps}>
          <div {...props} class="menu">
            {#each items as item, index (index)}
              <DropdownMenu.Item disabled={item.disabled} onSelect={() => item.choose()}>
                {#snippet child({ props })}
                  <div {...props} class="item">
                    {#if item.icon}<item.icon size={18} />{/if}
                    <span>
                      {item.label}
                      {#if item.detail}<small>{item.detail}</small>{/if}
                    </span>
                  </div>
                {/snippet}
              </DropdownMenu.Item>
            {/each}
          </div>
        </div>
      {/snippet}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  .menu {
    z-index: 60;
    min-width: 200px;
    max-width: min(320px, 100vw - var(--space-4));
    max-height: var(--bits-floating-available-height);
    padding: 6px;
    overflow-y: auto;
    border-radius: var(--radius-lg);
    outline: none;
    background: var(--raised);
    box-shadow: var(--shadow-float);
  }

  .item {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    padding: 6px 10px;
    border-radius: var(--radius-md);
    outline-offset: -2px;
    font-weight: 600;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .item[data-highlighted] {
    background: var(--hover);
  }

  .item[data-disabled] {
    color: var(--text-3);
    cursor: not-allowed;
  }

  small {
    display: block;
    color: var(--text-3);
    font-weight: 400;
  }
</style>
