import type { Component } from 'svelte';

export interface MenuItem {
  label: string;
  icon?: Component<{ size?: number }>;
  /** A second line: what it will do, or why it cannot be chosen. */
  detail?: string;
  disabled?: boolean;
  choose(): void;
}
