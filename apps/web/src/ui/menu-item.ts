import type { Component } from 'svelte';

export interface MenuItem {
  /** For the search, where its words could change or be another's too. */
  id?: string;
  label: string;
  icon?: Component<{ size?: number }>;
  /** A second line: what it will do, or why it cannot be chosen. */
  detail?: string;
  /** Its shortcut, to be shown. */
  keys?: string;
  disabled?: boolean;
  choose(): void;
}

/** One that can also stand in a row of tools. */
export interface RowItem extends MenuItem {
  icon: NonNullable<MenuItem['icon']>;
  /** The part of its label that stands under its icon. */
  short?: string;
  on?: boolean;
  /** It is the thing to press now. */
  main?: boolean;
}
